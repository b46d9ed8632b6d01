#include "app/nacre/commands.h"

namespace nacre {

Command textureCommand() {
    return {"texture", "PATH", "", {}, [](const Arguments&) { return WrongUsage; }};
}

} // namespace nacre
