// The commands of the `nacre` program.
#pragma once

#include "app/options/command_line.h"

namespace nacre {

Command editorCommand();
Command importCommand();
Command renderCommand();
Command bakeCommand();
Command bakeEnvCommand();
Command skyCommand();
Command convertCommand();
Command textureCommand();
Command sheetCommand();
Command variantsCommand();
Command checkCommand();
Command schemaCommand();
Command exportCommand();
Command inspectCommand();
Command shadersCommand();

/// What `export` does for an output that ends in .glb.
ExitStatus exportModel(const Arguments& arguments);

} // namespace nacre
