// Lists the folders of node_modules that the built server needs: what it imports, and all that those depend on.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const scripts = readdirSync("build/server").filter((name) => name.endsWith(".js"));
const source = scripts.map((name) => readFileSync(`build/server/${name}`, "utf8")).join("\n");
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const imported = Object.keys(dependencies).filter((name) => source.includes(` from "${name}"`));
const query = imported.map((name) => `:root > [name="${name}"], :root > [name="${name}"] .prod`).join(", ");
const found = JSON.parse(execFileSync("npm", ["query", query], { encoding: "utf8", maxBuffer: 2 ** 26 }));
// A package's folder holds those that are nested in it.
const all = found.map(({ location }) => location.split("/node_modules/")[0]);
// Colyseus names the compiler for its own tools only.
const folders = all.filter((folder) => !/\/@?typescript/.test(folder));
console.log([...new Set(folders)].join("\n"));
