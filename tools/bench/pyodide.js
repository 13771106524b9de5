// Runs one of workloads.py in Pyodide, and prints its result. Usage: node pyodide.js NAME ARGUMENTS

import { loadPyodide } from "pyodide";

const [name, given] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/project", process.cwd());
const run = python.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path += ["/project", "/project/engine"]
from tools.bench import workloads
lambda name, given: json.dumps(getattr(workloads, name)(*json.loads(given)))
`);
console.log(run(name, given));
