// Runs the tests of what the binding gained in 1.1.
import { init } from "throng-sim";

await init();
for (const name of ["commands_1_1", "errors_1_1", "game", "levels", "queries_1_1", "replays_1_1", "rules_1_1"]) {
  await import(`./test_${name}.js`);
}
