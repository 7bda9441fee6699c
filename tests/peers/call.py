"""Runs one function of a file, with its keyword arguments as JSON on standard input."""

import json
import runpy
import sys

function = runpy.run_path(sys.argv[1])[sys.argv[2]]
json.dump(function(**json.load(sys.stdin)), sys.stdout, default=lambda array: array.tolist())
