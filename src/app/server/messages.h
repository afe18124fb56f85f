/* What a client may say on its socket. */
#ifndef SERVER_MESSAGES_H
#define SERVER_MESSAGES_H

#include "app/server/client.h"
#include "app/server/fields.h"

typedef struct message {
    client *from;
    int id;
    fields fields;
    hoshi_color color; /* for which a player speaks */
} message;

/* Handles one whole message. Each gets exactly one "ok" or "error", at once or later. */
void message_receive(client *c, const char *text, size_t length);

/* Each handler either sees to the answer, or returns false with a refusal. */

/* actions.c: what players do. These are answered by the commit. */
bool act_move(message *m);
bool act_resign(message *m);
bool act_undo(message *m);
bool act_answer_undo(message *m);
bool act_mark(message *m);
bool act_on_count(message *m); /* accept, resume and dispute */
bool act_chat(message *m);
bool act_rematch(message *m);

/* questions.c: what they ask the engine about their game. */
bool ask_hint(message *m);
bool ask_estimate(message *m);
bool ask_assess(message *m);
bool ask_explain(message *m);

#endif
