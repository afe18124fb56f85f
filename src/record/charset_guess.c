/* Which charset a record is in. Often two names are all there is to go by, too little for uchardet, so each
 * East Asian charset is also tried and judged by how common the characters that it gives are. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uchardet.h>

#include "record/charset.h"

enum {
    SAMPLE_BYTES = 4096,
    CONTEXT = 3
};

/* The text around the bytes that are neither ASCII nor UTF-8. */
typedef struct {
    char bytes[SAMPLE_BYTES];
    size_t length;
    int high;      /* such bytes */
    int accents;   /* those that stand as accented letters do: one or two, beside an ASCII letter */
    int utf8_runs; /* stretches of UTF-8, which are left out */
} sample;

static const struct {
    const char *name;
    /* Lead bytes of the commonest characters, as pairs of first and last. */
    const char *common;
    /* Words of the game, particles and parts of names, in this charset's language. */
    const char *familiar;
} candidates[] = {
    {"GB18030", "\xB0\xD7",
     "段级黑白胜负棋围局盘目子手方先贴让赛届杯战第的一是了不在有这我你好谢大小中国人下李王张刘陈杨黄赵周吴徐"
     "孙马朱胡郭"
     "何林罗柯洁古力常昊聂卫平时越江唐韦芈昱廷连笑辜梓豪丁浩范昌镐世石朴桓申真谞俊华明天文海"},
    {"CP949", "\xB0\xC8",
     "단급흑백승패집반불계시간바둑대국기전수초이김박최정조강윤장임한오서신권황안송류홍유원창호세돌훈현환진영"
     "철민준지석"
     "동재성은는을를가의에다니요하습"},
    {"CP932", "\x82\x83\x88\x97",
     "段級黒白勝負碁囲棋局目半手番先中押名人本因坊戦第期回のはをにがとでしいたすま山田井藤川村林高木小大野佐"
     "松裕太郎一"
     "力遼芝虎丸張治趙依紀基羽根直樹秀"},
    {"BIG5", "\xA4\xC6",
     "段級黑白勝負棋圍局盤目子手方先貼讓賽屆盃戰第的一是了不在有這我你好謝大小中國人下李王張劉陳楊黃趙周吳徐"
     "林許蕭正浩"
     "俊勳元均皓鋐海峰清源立誠銘"},
    {"EUC-JP", "\xA4\xA5\xB0\xCF",
     "段級黒白勝負碁囲棋局目半手番先中押名人本因坊戦第期回のはをにがとでしいたすま山田井藤川村林高木小大野佐"
     "松裕太郎一"
     "力遼芝虎丸張治趙依紀基羽根直樹秀"},
};

/* UTF-8, perhaps with its last character cut off, as servers do to long names. */
static bool is_utf8_run(const char *text, const char *end) {
    const char *cut = end - 1;
    if (cut > text && (*cut & 0xC0) == 0x80)
        cut--;
    return hs_utf8_valid(text, end) || (cut - text >= 3 && (*cut & 0xF0) == 0xE0 && hs_utf8_valid(text, cut));
}

static void keep(sample *s, const char *text, const char *end) {
    size_t length = end - text, room = SAMPLE_BYTES - s->length;
    memcpy(s->bytes + s->length, text, length < room ? length : room);
    s->length += length < room ? length : room;
}

static void take_sample(sample *s, const char *text, const char *end) {
    const char *kept = text;
    for (const char *run = text; run < end && s->length < SAMPLE_BYTES; run++) {
        if (!hs_is_high(*run))
            continue;
        const char *stop = run;
        while (stop < end && hs_is_high(*stop))
            stop++;
        /* In Shift-JIS, GBK and Big5 an ASCII byte may end a character, so a short run proves nothing. */
        if (is_utf8_run(run, stop) && (stop - run >= 4 || !s->high || run > kept)) {
            s->utf8_runs++;
            kept = stop;
        } else {
            const char *from = run - kept > CONTEXT ? run - CONTEXT : kept;
            for (kept = stop; kept < end && kept - stop < CONTEXT && !hs_is_high(*kept);)
                kept++;
            keep(s, from, kept);
            s->high += (int)(stop - run);
            if (stop - run <= 2 &&
                ((run > text && hs_is_letter(run[-1])) || (stop < end && hs_is_lower(*stop))))
                s->accents += (int)(stop - run);
        }
        run = stop - 1;
    }
}

static bool leads_common(size_t candidate, const char *bytes) {
    unsigned char lead = bytes[0];
    bool any_trail =
        !strcmp(candidates[candidate].name, "CP932") || !strcmp(candidates[candidate].name, "BIG5");
    if (!any_trail && (unsigned char)bytes[1] < 0xA1)
        return false;
    for (const char *range = candidates[candidate].common; *range; range += 2)
        if (lead >= (unsigned char)range[0] && lead <= (unsigned char)range[1])
            return true;
    return false;
}

/* Above zero for a character that real text would have. */
static int judge_character(hs_charset *charset, size_t candidate, const char *bytes, size_t length,
                           hs_buffer *decoded) {
    decoded->length = 0;
    uint32_t code = 0;
    if (hs_charset_decode(charset, bytes, length, decoded) > 0 || decoded->length == 0 ||
        !hs_utf8_next(decoded->data, decoded->data + decoded->length, &code))
        return -8;
    if (strstr(candidates[candidate].familiar, decoded->data))
        return 6;
    bool punctuation =
        (code >= 0x3000 && code <= 0x3011) || code == 0x30FC || (code >= 0xFF01 && code <= 0xFF5E);
    if (punctuation || (length == 2 && leads_common(candidate, bytes)))
        return 2;
    return -1;
}

static int judge(hs_charsets *charsets, size_t candidate, const sample *s, hs_buffer *decoded) {
    hs_charset *charset = hs_charset_open(charsets, candidates[candidate].name);
    if (!charset)
        return -1;
    hs_layout layout = charset->layout == HS_LAYOUT_SHIFT_JIS ? HS_LAYOUT_SHIFT_JIS : HS_LAYOUT_DOUBLE;
    const char *end = s->bytes + s->length;
    int score = 0;
    for (const char *at = s->bytes; at < end;) {
        size_t length = hs_layout_step(layout, at, end);
        if (hs_is_high(*at))
            score += judge_character(charset, candidate, at, length, decoded);
        at += length;
    }
    return score;
}

static hs_charset *ask_uchardet(hs_charsets *charsets, const sample *s) {
    uchardet_t detector = uchardet_new();
    if (!detector)
        return NULL;
    uchardet_handle_data(detector, s->bytes, s->length);
    uchardet_data_end(detector);
    char name[32];
    snprintf(name, sizeof name, "%s", uchardet_get_charset(detector));
    uchardet_delete(detector);
    return hs_starts_with(name, "UTF") ? NULL : hs_charset_open(charsets, name);
}

/* The East Asian charset that reads the sample best, if any reads it well. */
static const char *best_candidate(hs_charsets *charsets, const sample *s, const char *favoured,
                                  int *best_score) {
    hs_buffer decoded = {0};
    const char *best = NULL;
    *best_score = 2 * s->accents;
    for (size_t i = 0; i < HS_COUNT(candidates); i++) {
        int score = judge(charsets, i, s, &decoded);
        if (strcmp(candidates[i].name, favoured) == 0)
            score += s->high / 2;
        /* Korean uses so few lead bytes that several of them in a row are unlikely to be anything else. */
        if (strcmp(candidates[i].name, "CP949") == 0 && score >= s->high)
            score += s->high / 4;
        if (score > *best_score) {
            *best_score = score;
            best = candidates[i].name;
        }
    }
    free(decoded.data);
    return best;
}

static bool reads_sample(hs_charset *charset, const sample *s) {
    static const char syntax[] = "(;B[az]\\)";
    hs_buffer decoded = {0};
    hs_charset_decode(charset, syntax, strlen(syntax), &decoded);
    bool extends_ascii = !decoded.failed && strcmp(decoded.data, syntax) == 0;
    size_t unreadable = hs_charset_decode(charset, s->bytes, s->length, &decoded);
    free(decoded.data);
    return extends_ascii && unreadable <= (size_t)s->high / 16;
}

static hs_charset *guess(hs_charsets *charsets, const sample *s) {
    hs_charset *detected = ask_uchardet(charsets, s);
    char name[sizeof detected->name] = "";
    if (detected && reads_sample(detected, s))
        memcpy(name, detected->name, sizeof name);
    int score;
    const char *best = best_candidate(charsets, s, name, &score);
    if (best && (score >= s->high / 2 || !name[0]))
        return hs_charset_open(charsets, best);
    /* A few accents cannot tell the Latin charsets apart, and SGF's default is the Western one. */
    bool few_accents = s->high < 24 && 2 * s->accents >= s->high;
    return hs_charset_open(charsets, name[0] && !few_accents ? name : "CP1252");
}

/* Some programs put one label on every file, and Latin-1 and GBK read nearly any bytes. A label is overruled
 * only if it gives nonsense and another charset gives plainly common words. */
static bool is_mislabelled(hs_charsets *charsets, const char *name, const sample *s) {
    bool nonsense = strcmp(name, "CP1252") == 0 && s->high >= 4 && 4 * s->accents < s->high;
    hs_buffer decoded = {0};
    for (size_t i = 0; i < HS_COUNT(candidates); i++)
        if (strcmp(candidates[i].name, name) == 0)
            nonsense = s->high >= 8 && judge(charsets, i, s, &decoded) < 0;
    free(decoded.data);
    int score;
    return nonsense && best_candidate(charsets, s, "", &score) && score > s->high;
}

hs_charset *hs_charset_choose(hs_charsets *charsets, const char *text, const char *end, const char *declared,
                              bool *guessed) {
    sample s = {0};
    take_sample(&s, text, end);
    *guessed = false;
    if (s.high == 0 && hs_utf8_valid(text, end)) {
        hs_charset *mail = hs_charset_open(charsets, "ISO-2022-JP");
        *guessed = mail != hs_charset_open(charsets, declared);
        return mail;
    }
    if (s.high <= 2 * s.utf8_runs && s.high <= 4 + s.utf8_runs / 8)
        return NULL;

    hs_charset *charset = hs_charset_open(charsets, declared);
    if (charset && strcmp(charset->name, "UTF-8") != 0 && reads_sample(charset, &s) &&
        !is_mislabelled(charsets, charset->name, &s))
        return hs_charset_open(charsets, declared);
    *guessed = true;
    return guess(charsets, &s);
}
