// Every page says so if its script has not started. The script removes the message before it shows.
const MESSAGE = `Tesgüino has not started. Check the connection and reload the page. It needs JavaScript, and Safari 17,
Chrome or Edge 114, Firefox 125 or later.`;
const STYLE = `#not-started { margin: 2em; animation: wait 6s step-end; }
@keyframes wait { from { visibility: hidden; opacity: 0; } }`;

export function notStarted() {
  return {
    name: "tesguino:not-started",
    transformIndexHtml: () => [
      { tag: "style", children: STYLE, injectTo: "head" },
      { tag: "p", attrs: { id: "not-started" }, children: MESSAGE, injectTo: "body" },
    ],
  };
}
