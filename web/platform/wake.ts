/** Has the browser load what it loads on first use, while there is only the download to wait for. */
export function wakeBrowser(): void {
  document.createElement("canvas").getContext("webgl")?.getSupportedExtensions();
  // Its tables for numbers and for sorting.
  (0).toLocaleString().localeCompare("a");
}
