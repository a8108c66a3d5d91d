import assert from "node:assert/strict";
import { test } from "node:test";
import { Rules } from "throng-sim";

test("a mistake in a scenario says its line", () => {
  const atLine = (scenarioLine, ...given) => assert.throws(() => new Rules(...given), { scenarioLine });
  atLine(2, '{\n"seed" 1}');
  atLine(3, '{\n"seed": 1,\n"seed": 2}');
  atLine(3, '{\n\n"tick_rate": -1}');
  atLine(2, '{"units": [\n{"name": "a (line 7)", "kind": "wlf"}]}');
  atLine(null, "{}", { tick_rate: -1 });
  for (const text of ['{\n"seed" 1}', '{\n"tick_rate": -1}'])
    atLine(null, { behaviour: 2, include: ["a.json"] }, {}, () => text);
});
