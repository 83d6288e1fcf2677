// Reads an OpenAPI description from stdin and prints its TypeScript types.
// `python -m tools.building.api_types` runs it.
import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const description = JSON.parse(await text(process.stdin));
// A field with a default may be left out of a request, so it must stay optional.
const types = await openapiTS(description, { defaultNonNullable: false, silent: true });
process.stdout.write(astToString(types, { formatOptions: { removeComments: false } }));
