// Unpacks the app's script and runs it. A plain file host compresses nothing, and the board waits for this.

// The script runs from a blob, whose URL resolves nothing. So the build replaces its `import.meta` with this.
Object.assign(globalThis, { loaderMeta: import.meta });

const packed = await (await fetch(import.meta.resolve("./app.bin"))).blob();
const script = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).text();

export const { ask } = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
