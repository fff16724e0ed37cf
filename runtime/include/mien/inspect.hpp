#pragma once

// What a catalog declares, and why a condition does not hold, for an engine's inspector.
