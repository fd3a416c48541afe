"""Sends problems as the Competitive Companion extension does, but waits longer for a reply.

Usage: companion_client.py PORT [HEADER=VALUE...] < a line of JSON for each problem's own fields
It prints each reply's status.
"""

import http.client
import json
import sys

port, *given = sys.argv[1:]
headers = {"Content-Type": "application/json", "Host": f"localhost:{port}", "Origin": "chrome-extension://abc"}
headers.update(header.split("=", 1) for header in given)
problems = [json.loads(line) for line in sys.stdin]
for own in problems:
    problem = {
        "group": "Judge - Round 1", "url": "https://judge.invalid/1", "interactive": False, "memoryLimit": 64,
        "timeLimit": 1500, "tests": [], "testType": "single", "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "languages": {"java": {"mainClass": "Main", "taskClass": "Task"}}, "batch": {"id": "1", "size": len(problems)},
    }
    connection = http.client.HTTPConnection("127.0.0.1", int(port), timeout=30)
    connection.request("POST", "/", json.dumps(problem | own).encode(), headers)
    print(connection.getresponse().status)
