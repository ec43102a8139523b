#include "core/words.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

Word word_format(const char *format, ...) {
    Word word;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word.text, sizeof word.text, format, arguments);
    va_end(arguments);
    return word;
}

Word words_join(Word first, const char *joint, const char *last) {
    return word_format("%s%s%s", first.text, first.text[0] == '\0' ? "" : joint, last);
}

bool words_equal(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

int words_count(const char *list) {
    if (list == NULL) {
        return 0;
    }
    int count = 1;
    for (; *list != '\0'; list++) {
        count += *list == ',';
    }
    return count;
}

Word words_at(const char *list, int index) {
    for (; index > 0 && *list != '\0'; list++) {
        index -= *list == ',';
    }
    return word_format("%.*s", (int)strcspn(list, ","), list);
}

int words_find(const char *list, const char *word) {
    const int count = words_count(list);
    for (int i = 0; i < count; i++) {
        if (words_equal(words_at(list, i).text, word)) {
            return i;
        }
    }
    return -1;
}

Word words_either(const char *list) {
    const int count = words_count(list);
    Word phrase = words_at(list, 0);
    for (int i = 1; i < count; i++) {
        const char *joint = i == count - 1 ? " or " : ", ";
        phrase = word_format("%s%s%s", phrase.text, joint, words_at(list, i).text);
    }
    return phrase;
}

/// Levenshtein's distance: the fewest letters to add, drop or change to make one word the other.
static int edit_distance(const Word *a, const Word *b) {
    const int b_length = (int)strlen(b->text);
    int row[sizeof b->text] = {0};
    for (int j = 0; j <= b_length; j++) {
        row[j] = j;
    }
    for (const char *letter = a->text; *letter != '\0'; letter++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= b_length; j++) {
            const bool same =
                tolower((unsigned char)*letter) == tolower((unsigned char)b->text[j - 1]);
            const int changed = diagonal + (same ? 0 : 1);
            diagonal = row[j];
            row[j] = fewer(changed, fewer(row[j], row[j - 1]) + 1);
        }
    }
    return row[b_length];
}

void nearest_consider(Nearest *nearest, const char *candidate) {
    const Word wanted = word_format("%s", nearest->wanted);
    const Word name = word_format("%s", candidate);
    int distance = edit_distance(&wanted, &name);
    // Part of a name, such as "radius" for "particle-radius", is as good a clue as one slip.
    if (strlen(wanted.text) >= 3 && strstr(name.text, wanted.text) != NULL) {
        distance = fewer(distance, 1);
    }
    if (nearest->best.text[0] == '\0' || distance < nearest->distance) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

void nearest_consider_all(Nearest *nearest, const char *list) {
    for (int i = 0; i < words_count(list); i++) {
        nearest_consider(nearest, words_at(list, i).text);
    }
}
