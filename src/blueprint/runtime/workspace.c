#include "blueprint/runtime/workspace.h"

#include <stdlib.h>

enum {
    MOST_MEMO_STEPS = 2000000 /* keeps a batch's memos to some tens of megabytes */
};

void workspace_clear(Workspace *workspace, Stamp changed)
{
    arena_free(&workspace->values);
    if (workspace->memos_since == changed && workspace->memo_steps <= MOST_MEMO_STEPS)
        return;
    arena_free(&workspace->remembered);
    workspace->memo_count = 0;
    workspace->memo_steps = 0;
    workspace->memos_since = changed;
}

SetMemo *workspace_recall(Workspace *workspace, const Node *node)
{
    if (node->memo == NONE || node->memo >= workspace->memo_count)
        return NULL;
    SetMemo *memo = &workspace->memos[node->memo];
    return memo->node == node ? memo : NULL;
}

void workspace_remember(Workspace *workspace, Node *node, SetMemo memo)
{
    RESERVE(workspace->memos, workspace->memo_capacity, workspace->memo_count + 1);
    node->memo = workspace->memo_count++;
    memo.node = node;
    workspace->memos[node->memo] = memo;
    workspace->memo_steps += memo.steps;
}

void workspace_free(Workspace *workspace)
{
    arena_free(&workspace->values);
    arena_free(&workspace->remembered);
    free(workspace->text.text);
    free(workspace->deck);
    free(workspace->memos);
}
