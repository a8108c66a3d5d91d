import { readFileSync, writeFileSync } from "node:fs";
import { play } from "./script.js";

const { hash, recording } = await play(readFileSync(process.argv[2]));
writeFileSync(process.argv[3], recording);
console.log(hash);
