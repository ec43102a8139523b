// The fountain in the Particle System API's inline actions, on one thread as ours is.

#include "adapters.h"

// Its headers need these, and leave them to be included first.
#include <algorithm>
#include <memory>

#include <Particle/pAPI.h>

namespace {

using namespace PAPI;

/// A domain of velocities that has the spread of our nozzle.
struct Aim : PDPoint {
    explicit Aim(void (*source)(float[3])) : PDPoint(pVec(0, 0, 0)), aim(source) {}

    pVec Generate() const override {
        float direction[3];
        aim(direction);
        return {direction[0], direction[1], direction[2]};
    }

    std::shared_ptr<pDomain> copy() const override {
        return std::make_shared<Aim>(*this);
    }

    void (*aim)(float[3]);
};

struct Spring {
    StepWork work;
    ParticleContext_t context;
    pSourceState source;
};

void *create(const StepWork *work) {
    auto *spring = new Spring{*work, {}, {}};
    spring->context.CurrentGroup(spring->context.GenParticleGroups(1, work->most_alive));
    spring->source.Velocity(Aim(work->aim));
    return spring;
}

// Flattened, since its actions are inline only if the compiler chooses to make them so.
__attribute__((flatten)) size_t step(void *state) {
    Spring &spring = *static_cast<Spring *>(state);
    ParticleContext_t &context = spring.context;
    const StepWork work = spring.work;
    const float half = work.half_size;
    // Its particles are points, so the ground is raised by their radius.
    const PDRectangle ground({-half, work.radius, -half}, {0, 0, 2 * half}, {2 * half, 0, 0});
    const PDPlane depth({0, -work.kill_depth, 0}, {0, 1, 0});
    const PDSphere rest({0, 0, 0}, work.rest_speed);

    context.Source(work.births, PDPoint({0, work.nozzle_height, 0}), spring.source);
    context.ParticleLoop([&](Particle_t &particle) {
        context.Gravity(particle, {0, -work.gravity, 0});
        const float falling = particle.vel.y();
        context.Bounce(particle, 1 - work.bounce, work.bounce, 0, ground);
        // A bounce takes its step, as ours does. Moving too would gain energy, and none would stop.
        if (particle.vel.y() == falling) {
            context.Move(particle, true, false);
        } else {
            context.SinkVelocity(particle, true, rest);
        }
        context.Sink(particle, false, depth);
    });
    context.CommitKills();
    return context.GetGroupCount();
}

void destroy(void *state) {
    delete static_cast<Spring *>(state);
}

} // namespace

const StepPeer PARTICLE_API_PEER = {"Particle System API", nullptr, create, step, destroy};
