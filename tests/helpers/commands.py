"""Reading a campaign back through the commands."""

import json


def shown(byrnie, path, *name):
    status, out, _ = byrnie("show", path, *name, "--json")
    assert status == 0
    return json.loads(out)
