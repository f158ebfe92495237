### The messages of ../stats.ftl that a gentle table hears differently.

stats-footer = Nedohrané hry sa nerátajú. Hra, z ktorej odídeš pred vyradením, sa ráta, ale nikdy nie ako výhra. Hry rozdané s botmi nemenia hodnotenie.
