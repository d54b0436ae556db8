// Notes what goes wrong in a page, in a place that outlasts it. WebKit's driver has no way to read the console.

{
  const noteIn = (list) => (text) =>
    (sessionStorage[list] = `${sessionStorage[list] ?? ""}${location}: ${text}\n`);
  const note = noteIn("errors");

  // A file that fails to load says so only to its own element, and only a capturing listener hears that.
  addEventListener("error", ({ message, target }) => note(message ?? target.outerHTML), { capture: true });
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  console.error = note;
  console.warn = noteIn("warnings"); // These fail no test, but may explain one.
}
