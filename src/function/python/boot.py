"""Makes modules of the sources on the first line of standard input, and runs the last."""

import json
import sys
import types

for name, source in json.loads(sys.stdin.buffer.readline()):
    module = sys.modules[name] = types.ModuleType(name)
    exec(compile(source, name, "exec"), vars(module))
module.main()
