// What the benchmark asks of another library. Most of those are C++, so this header is both C and
// C++, and includes none of the program's.
#pragma once

#include <stddef.h>

/// A fountain over a square of ground, with no obstacles. Units are per step.
typedef struct StepWork {
    float births;
    size_t most_alive;
    float nozzle_height;
    /// Writes the direction of the next particle to leave the nozzle.
    void (*aim)(float direction[3]);
    float gravity;
    float radius;
    float half_size;
    float bounce;     ///< the share of its velocity that an impact leaves a particle
    float rest_speed; ///< one that an impact leaves slower than this dies
    float kill_depth;
} StepWork;

typedef struct StepPeer {
    const char *name;
    const char *missing; ///< what to install, if it is not built in; the rest is then NULL
    void *(*create)(const StepWork *work);
    size_t (*step)(void *state); ///< returns how many are alive
    void (*destroy)(void *state);
} StepPeer;

typedef struct Centre {
    float x, y, z;
} Centre;

/// Equal spheres in a cube from the origin to `edge` on each axis.
typedef struct Crowd {
    size_t count;
    float radius;
    float edge;
    const Centre *centres; ///< where they start
} Crowd;

typedef struct CollisionPeer {
    const char *name;
    const char *missing; ///< as in `StepPeer`
    void *(*create)(const Crowd *crowd);
    /// Moves the spheres to `centres`, and returns how many pairs of them overlap.
    size_t (*collide)(void *state, const Centre *centres);
    void (*destroy)(void *state);
} CollisionPeer;

typedef struct NearestPeer {
    const char *name;
    const char *missing; ///< as in `StepPeer`
    /// Builds its index afresh, and writes how far each centre is from the nearest other.
    void (*find)(const Centre *centres, size_t count, float *distances);
} NearestPeer;
