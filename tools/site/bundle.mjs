// Bundles the scripts and style sheets, and draws the icons: node bundle.mjs STATIC OUT SHEET...

import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const [source, out, ...sheets] = process.argv.slice(2);
const common = { bundle: true, minify: true, charset: "utf8", target: "es2023", absWorkingDir: source };

/** The site has its own versions of the two modules that know of the server. */
const withoutServer = {
  name: "without-server",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\/(backend|host)\.js$/ }, ({ path }) => ({
      path: join(source, "js/site", basename(path)),
    }));
  },
};

const script = (name, outfile, options) =>
  build({ ...common, entryPoints: [`js/site/${name}`], outfile: join(out, outfile), ...options });

/** For `loader.js` to unpack. Not `.gz`, which some hosts take as a reason to unpack the file on the way. */
async function packedScript(name, outfile) {
  const define = { "import.meta": "loaderMeta" };
  await script(name, outfile, { format: "esm", plugins: [withoutServer], define });
  await writeFile(join(out, outfile), gzipSync(await readFile(join(out, outfile)), { level: 9 }));
}

// The tokens stay apart, since a worksheet is printed with those alone.
const styles = (names, outfile) =>
  build({
    ...common,
    stdin: {
      contents: names.map((name) => `@import "./${name}";`).join(""),
      loader: "css",
      resolveDir: source,
    },
    external: ["*.woff2"],
    outfile: join(out, outfile),
  });

/** A phone cuts an icon to a shape of its own, so the drawing has a margin. */
async function icons(...sizes) {
  await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
  const drawing = (await readFile(join(source, "icon.svg"), "utf8")).replace("0 0 32 32", "-12 -12 56 56");
  for (const size of sizes) {
    const icon = new Resvg(drawing, { background: "white", fitTo: { mode: "width", value: size } });
    await writeFile(join(out, `icon-${size}.png`), icon.render().asPng());
  }
}

await Promise.all([
  script("loader.js", "js/main.js", { format: "esm" }),
  packedScript("main.js", "js/app.bin"),
  script("worker.js", "worker.js", { format: "esm", external: ["node:*", "ws"] }),
  script("service-worker.js", "service-worker.js", { format: "iife" }),
  styles(sheets.slice(0, 1), "css/tokens.css"),
  styles(sheets.slice(1), "css/app.css"),
]);
await icons(192, 512);
