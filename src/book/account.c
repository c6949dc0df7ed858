#include "book/account.h"

#include "base/text/text.h"

#include <stdlib.h>

void account_add(Account *account, Remark remark, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    remark.says = text_vformat(&account->arena, format, values);
    va_end(values);
    remark.text = text_copy(&account->arena, remark.text);
    RESERVE(account->remarks, account->capacity, account->count + 1);
    account->remarks[account->count++] = remark;
}

bool account_has_doubts(const Account *account)
{
    for (int32_t i = 0; i < account->count; i++)
        if (account->remarks[i].kind == REMARK_DOUBT)
            return true;
    return false;
}

void account_free(Account *account)
{
    free(account->remarks);
    strings_free(&account->expected);
    arena_free(&account->arena);
    *account = (Account){0};
}
