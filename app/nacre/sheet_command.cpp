#include "app/nacre/commands.h"

namespace nacre {

Command sheetCommand() {
    return {"sheet", "PATH", "", {}, [](const Arguments&) { return WrongUsage; }};
}

} // namespace nacre
