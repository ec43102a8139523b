#include "adapters.h"

const StepPeer PARTICLE_API_PEER = {.name = "Particle System API",
                                    .missing = "name a checkout in PARTICLE_API"};
