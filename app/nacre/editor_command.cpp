#include "app/nacre/commands.h"
namespace nacre { Command editorCommand() { return {"", "[PATH]", "", {}, [](const Arguments&) { return Done; }}; } }
