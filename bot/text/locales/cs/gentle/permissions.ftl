### Zprávy z ../permissions.ftl, které u stolu s mírným příběhem znějí jinak.

cannot-silence-two-factor = ⚠️ **V tomto kanálu nedokážu umlčet vyřazené**, takže musí mlčet sami. Server vyžaduje dvoufázové ověření (2FA). Kdo mě provozuje, musí si ho zapnout u svého účtu na Discordu.
cannot-silence-text = ⚠️ **Nemůžu tu mazat zprávy těch, kdo mají mlčet**, takže vyřazení musí mlčet sami. Příčinu zjistí správce serveru příkazem `/mafiani kontrola`.
cannot-silence-voice = ⚠️ **V hlasovém kanálu nemůžu hráče ztlumit**, takže vyřazení musí mlčet sami a v noci i všichni ostatní. Příčinu zjistí správce serveru příkazem `/mafiani kontrola`.
