#include "scenes/tower/waves.h"

/// They come over the rocks from this far out, in bands of up to BAND, three abreast.
#define MUSTER_RADIUS 60.0f
#define SPACING 2.6f

/// Slower than the angel, so that he can always get away.
#define FASTEST 7.2f

/// The tower mends by this much when a wave is wiped out.
#define REPAIR 100.0f

enum { BAND = 6, THROWERS_IN_TEN = 3, POINTS_PER_SECOND_SAVED = 2 };

int wave_size(const TowerSettings *settings, int level) {
    return settings->first_wave + 2 * (level - 1);
}

Might wave_might(Difficulty difficulty, int level) {
    static const Might SHARES[] = {[DIFFICULTY_EASY] = {0.6f, 0.88f, 0.55f},
                                   [DIFFICULTY_NORMAL] = {1, 1, 1},
                                   [DIFFICULTY_HARD] = {1.4f, 1.15f, 1.4f}};
    const Might share = SHARES[difficulty];
    const float more = (float)(level - 1);
    return (Might){.health = share.health * (17 + 3 * more),
                   .speed = FASTEST - (FASTEST - share.speed * 4) * powf(0.95f, more),
                   .damage = share.damage * (4 + 0.3f * more)};
}

/// Whatever a wave rounds off is made up in the next, so the share is exact over a game.
static Breed next_breed(const SiegeTally *tally) {
    return 10 * tally->throwers + 5 <= THROWERS_IN_TEN * (tally->born + 1) ? BREED_THROWER
                                                                           : BREED_BRAWLER;
}

static void send_wave(Siege *siege) {
    const int level = ++siege->level;
    float bearing = 0;
    for (int i = 0; i < wave_size(&siege->settings, level); i++) {
        bearing = i % BAND == 0 ? random_between(&siege->random, 0, 360) : bearing;
        const int rank = i % BAND / 3;
        const Vec3 place =
            vec3_along(vec3_scale(bearing_way(bearing), MUSTER_RADIUS + SPACING * (float)rank),
                       bearing_way(bearing + 90), SPACING * (float)(i % 3 - 1));
        Might might = wave_might(siege->settings.difficulty, level);
        might.speed *= random_between(&siege->random, 0.88f, 1); // so that a band strings out
        devil_add(siege, next_breed(&siege->tally), place, might);
    }
    siege->steps_to_wave = siege->settings.wave_seconds * STEPS_PER_SECOND;
    siege_note(siege, HAPPENED_WAVE, vec3_scale(bearing_way(bearing), MUSTER_RADIUS), level);
}

void waves_step(Siege *siege) {
    if (siege->alive == 0 && siege->steps_to_wave > BREATHER_STEPS) {
        const int seconds = siege->steps_to_wave / STEPS_PER_SECOND;
        const int points = POINTS_PER_SECOND_SAVED * siege->level * seconds;
        siege->tally.points += points;
        siege->tower_health = smaller(siege->tower_health + REPAIR, TOWER_HEALTH);
        siege->steps_to_wave = BREATHER_STEPS;
        siege_note(siege, HAPPENED_CLEARED, siege->angel.position, points);
    }
    if (--siege->steps_to_wave <= 0) {
        send_wave(siege);
    }
}
