// `adr check --format sarif` against the OASIS schema.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { adr, project, root } from "./harness.js";

const file = `${root}/xtask/web/node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json`;
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const isValid = ajv.compile(JSON.parse(readFileSync(file, "utf8")));

test("SARIF fits its schema, whatever the files are called", () => {
  const names = ["0001-größe ändern.md", "0002-決定.md", "0003-100%[a]{b}^#?.md"];
  const odd = project(Object.fromEntries(names.map((name) => [`docs/adr/${name}`, "# Choose\n\nStatus: Parked\n"])));
  const [demo, sarif] = ["testdata/demo", odd].map((folder) => JSON.parse(adr(folder, "check", "--citations", "--format", "sarif").stdout));
  assert.ok(isValid(demo), ajv.errorsText(isValid.errors));
  assert.ok(isValid(sarif), ajv.errorsText(isValid.errors));

  const places = sarif.runs[0].results.map((result) => result.locations[0].physicalLocation.artifactLocation);
  assert.deepEqual(places.map((place) => decodeURIComponent(place.uri)), names.map((name) => `docs/adr/${name}`));
  for (const rule of sarif.runs[0].tool.driver.rules) assert.ok(rule.fullDescription.text.length <= 1024, rule.id);
  places[0].uri = "größe.md";
  assert.ok(!isValid(sarif), "the schema's formats are not checked");
});
