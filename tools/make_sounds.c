// Writes sounds/*.wav. Each is built from two parts: a ringing tone and a burst of filtered noise.

#include "core/random.h"
#include "core/words.h"

#include <sndfile.h>
#include <stdlib.h>

enum { RATE = 32000, MOST_SAMPLES = 4 * RATE };

#define PEAK 0.85f

/// What is added past the end comes round to the start, so a loop has no seam.
typedef struct Track {
    float samples[MOST_SAMPLES];
    int count;
    Random random;
} Track;

/// Times are in seconds. `decay` is how long it takes to fall to about a third.
typedef struct Envelope {
    float start, gain, attack, decay;
} Envelope;

static float level_at(Envelope envelope, float time) {
    return envelope.gain * ease(0, envelope.attack, time) * expf(-time / envelope.decay);
}

static int length_of(Envelope envelope) {
    return (int)(envelope.decay * 7 * RATE);
}

static void add_sample(Track *track, Envelope envelope, int i, float value) {
    track->samples[((int)(envelope.start * RATE) + i) % track->count] +=
        value * level_at(envelope, (float)i / RATE);
}

/// A sine wave whose pitch glides from `hertz` toward `bend` times that as it dies away.
static void add_tone(Track *track, Envelope envelope, float hertz, float bend) {
    float phase = 0;
    for (int i = 0; i < length_of(envelope); i++) {
        const float glide = 1 - expf(-(float)i / RATE / envelope.decay / 2);
        phase = fmodf(phase + hertz * mix(1, bend, glide) / RATE, 1);
        add_sample(track, envelope, i, sinf(2 * PI * phase));
    }
}

/// Noise with little outside `low` to `high` hertz.
static void add_noise(Track *track, Envelope envelope, float low, float high) {
    float once = 0;
    float twice = 0;
    float rumble = 0;
    for (int i = 0; i < length_of(envelope); i++) {
        once = mix(once, random_between(&track->random, -1, 1), 1 - expf(-2 * PI * high / RATE));
        twice = mix(twice, once, 1 - expf(-2 * PI * high / RATE));
        rumble = mix(rumble, twice, 1 - expf(-2 * PI * low / RATE));
        add_sample(track, envelope, i, twice - rumble);
    }
}

static void launch(Track *track) {
    add_tone(track, (Envelope){0, 1, 0.004f, 0.03f}, 170, 3.2f);
    add_noise(track, (Envelope){0, 0.9f, 0.012f, 0.04f}, 700, 3000);
}

/// A glass bead on stone: a click, and a few partials that are not in tune with each other.
static void bounce(Track *track) {
    add_noise(track, (Envelope){0, 0.5f, 0.0003f, 0.002f}, 900, 6000);
    add_tone(track, (Envelope){0, 0.5f, 0.0005f, 0.006f}, 420, 0.8f);
    add_tone(track, (Envelope){0, 0.6f, 0.0005f, 0.02f}, 1480, 1);
    add_tone(track, (Envelope){0, 0.25f, 0.0005f, 0.011f}, 3410, 1);
}

/// The note of a drop is the bubble that it traps, whose pitch rises as it nears the surface.
static void splash(Track *track) {
    add_noise(track, (Envelope){0, 0.6f, 0.001f, 0.008f}, 1500, 7000);
    add_tone(track, (Envelope){0.008f, 1, 0.002f, 0.018f}, 720, 2.1f);
}

static void explosion(Track *track) {
    add_noise(track, (Envelope){0, 1.2f, 0.0005f, 0.02f}, 300, 5000);
    add_noise(track, (Envelope){0, 7, 0.004f, 0.19f}, 30, 240);
    add_tone(track, (Envelope){0, 0.8f, 0.003f, 0.11f}, 105, 0.4f);
    for (int i = 0; i < 45; i++) { // the crackle
        const float start = random_between(&track->random, 0.2f, 1.25f);
        add_noise(track, (Envelope){start, 0.3f * (1.3f - start), 0.0002f, 0.0025f}, 1800, 8000);
    }
}

/// Running water is very many bubbles, most of them small, over a wash of noise.
static void water(Track *track) {
    Random *random = &track->random;
    const float seconds = (float)track->count / RATE;
    for (int i = 0; i < 2600; i++) {
        const float start = random_between(random, 0, seconds);
        const float smallness = sqrtf(random_unit(random));
        const float gain = powf(random_unit(random), 4) * (1.15f - smallness);
        add_tone(track, (Envelope){start, gain, 0.001f, mix(0.014f, 0.003f, smallness)},
                 380 * powf(11, smallness), 1.5f);
    }
    for (int i = 0; i < 160; i++) {
        add_noise(track,
                  (Envelope){seconds * (float)i / 160, random_between(random, 0.15f, 0.32f), 0.03f,
                             0.08f},
                  500, 4500);
    }
}

/// Three quick whistles: up, up and down.
static void chirp(Track *track) {
    add_tone(track, (Envelope){0, 0.7f, 0.008f, 0.018f}, 2300, 1.9f);
    add_tone(track, (Envelope){0.085f, 0.9f, 0.008f, 0.018f}, 2500, 1.9f);
    add_tone(track, (Envelope){0.17f, 1, 0.01f, 0.03f}, 4300, 0.5f);
}

/// A long, hoarse scream that falls. Tones that are a little apart beat, which makes it rough.
static void hawk(Track *track) {
    for (int i = 0; i < 6; i++) {
        const float harmonic = i < 4 ? 1 : 2;
        add_tone(track, (Envelope){0, 1 / harmonic / harmonic, 0.12f, 0.17f},
                 (2500 + 47 * (float)(i * i % 5)) * harmonic, 0.62f);
    }
    add_noise(track, (Envelope){0, 1.5f, 0.1f, 0.15f}, 2000, 4000);
}

/// A soft thump and a rustle.
static void puff(Track *track) {
    add_tone(track, (Envelope){0, 0.7f, 0.003f, 0.035f}, 190, 0.45f);
    add_noise(track, (Envelope){0, 1.6f, 0.01f, 0.06f}, 400, 2200);
}

/// Many birds, each with a beat of its own. Every beat is a breath of noise.
static void wings(Track *track) {
    const float seconds = (float)track->count / RATE;
    for (int bird = 0; bird < 12; bird++) {
        const int beats = 9 + bird;
        const float lag = random_unit(&track->random);
        const float pitch = random_between(&track->random, 500, 1300);
        for (int beat = 0; beat < beats; beat++) {
            const float start = seconds * ((float)beat + lag) / (float)beats;
            add_noise(track,
                      (Envelope){start, random_between(&track->random, 0.3f, 1), 0.03f, 0.025f},
                      pitch / 5, pitch);
        }
    }
}

static bool save(const char *folder, const char *name, float seconds, void (*compose)(Track *)) {
    static Track track;
    track = (Track){.count = (int)(seconds * RATE), .random = {1}};
    compose(&track);
    float loudest = 0;
    for (int i = 0; i < track.count; i++) {
        loudest = fmaxf(loudest, fabsf(track.samples[i]));
    }
    for (int i = 0; i < track.count; i++) {
        track.samples[i] *= PEAK / loudest;
    }
    const Word path = word_format("%s/%s.wav", folder, name);
    SNDFILE *file = sf_open(
        path.text, SFM_WRITE,
        &(SF_INFO){.samplerate = RATE, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16});
    const bool saved =
        file != NULL && sf_write_float(file, track.samples, track.count) == track.count;
    if (!saved) {
        fprintf(stderr, "cannot write %s: %s\n", path.text, sf_strerror(file));
    }
    return sf_close(file) == 0 && saved;
}

int main(int argc, char **argv) {
    const char *folder = argc > 1 ? argv[1] : "sounds";
    const bool saved =
        save(folder, "launch", 0.3f, launch) && save(folder, "bounce", 0.15f, bounce) &&
        save(folder, "splash", 0.15f, splash) && save(folder, "explosion", 1.4f, explosion) &&
        save(folder, "water", 4, water) && save(folder, "chirp", 0.4f, chirp) &&
        save(folder, "hawk", 1.2f, hawk) && save(folder, "puff", 0.45f, puff) &&
        save(folder, "wings", 3, wings);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
