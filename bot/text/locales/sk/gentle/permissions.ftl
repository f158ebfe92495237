### The messages of ../permissions.ftl that a gentle table hears differently.

cannot-silence-two-factor = ⚠️ **V tomto kanáli nedokážem umlčať vyradených**, takže musia mlčať sami. Server vyžaduje dvojfaktorové overenie (2FA). Môj prevádzkovateľ si ho musí zapnúť vo svojom účte na Discorde.
cannot-silence-text = ⚠️ **Nemôžem tu mazať správy tých, ktorí majú mlčať**, takže vyradení musia mlčať sami. Príčinu zistí správca servera príkazom `/mafiani doctor` (po česky `kontrola`).
cannot-silence-voice = ⚠️ **V hlasovom kanáli nemôžem hráčov stlmiť**, takže vyradení musia mlčať sami a v noci aj všetci ostatní. Príčinu zistí správca servera príkazom `/mafiani doctor` (po česky `kontrola`).
