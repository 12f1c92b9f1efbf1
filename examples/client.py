"""Play a whole game against a bot, over the WebSocket: python client.py http://127.0.0.1:8000"""

import json
import sys

import httpx2
from websockets.sync.client import connect

table = sys.argv[1].rstrip("/")
setup = {"game": "path", "seats": [{"name": "Me"}, {"bot": "heuristic"}]}
created = httpx2.post(f"{table}/api/games", json=setup).raise_for_status().json()

with connect(f"{table.replace('http', 'ws', 1)}/api/games/{created['id']}/follow") as socket:
    socket.send(created["tokens"][0])
    answered = None
    for now in map(json.loads, socket):
        if "error" in now:
            sys.exit(now["error"]["text"])
        for told in now["events"]:
            print(told["message"]["text"])
        if now["view"]["result"]:
            break
        # Another seat's move brings a snapshot too, perhaps before ours has arrived.
        if now["menu"] and now["view"]["decision"] != answered:
            answered = now["view"]["decision"]
            socket.send(json.dumps({"decision": answered, "action": now["menu"][0]["action"]}))
