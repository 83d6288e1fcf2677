// Bundles the client into the folder that is named, or else into the package.
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "../src/regence/server/static";
await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/main.tsx", "src/theme.ts", "src/icon.svg"],
  entryNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  outdir,
  bundle: true,
  format: "esm",
  splitting: true,
  minify: true,
  target: ["es2022", "safari16"],
  metafile: true,
  logLevel: "warning",
});
const names = Object.keys(metafile.outputs).map((path) => basename(path));
const page = await readFile("src/index.html", "utf8");
const hashed = (stem, ending) =>
  names.find((name) => name.startsWith(`${stem}-`) && name.endsWith(ending));
// The browser would otherwise learn of the shared code only once the main script has arrived.
const main = Object.values(metafile.outputs).find(
  ({ entryPoint }) => entryPoint === "src/main.tsx",
);
const preloads = main.imports
  .filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `  <link rel="modulepreload" href="/static/${basename(path)}">\n  `);
await writeFile(
  join(outdir, "index.html"),
  page
    .replace(/(?<=\/static\/)(\w+)(\.\w+)/g, (_, stem, ending) => hashed(stem, ending))
    .replace("</head>", `${preloads.join("")}</head>`),
);

// Minifying drops the notices that the packages' licences ask us to pass on.
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const notices = [];
for (const folder of [...new Set(packages)].sort()) {
  const { name, version } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const licence = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file`);
  notices.push(`==== ${name} ${version}\n\n${await readFile(join(folder, licence), "utf8")}`);
}
await writeFile(join(outdir, "licences.txt"), notices.join("\n\n"));
