### What a seat of Mafiáni has been told, under My role.

known-victim = Obětí mafie má být { $name }.
known-no-victim = Mafie si nikoho nevybrala.
known-choice =
    { $question ->
        [ask] 🔎 Prověřuješ: { $target }
        [kill] 🔪 Tvá volba oběti: { $target }
        [protect] 🩺 Pod tvou ochranou: { $target }
        [save] 🧪 Díky tobě útoku mafie uniká { $target }.
        [first-lover] 💘 První z milenců: { $target }
        [second-lover] 💘 Druhý z milenců: { $target }
        [hex] 🔮 O hlas přichází { $target }.
        [shoot] 🔫 Tvůj terč: { $target }
        [avenge] 🏹 Tvůj poslední terč: { $target }
        [suspect] 🤔 Tvůj tip na mafiána: { $target }
        [runoff] 🗳️ Tvůj hlas ve druhém kole: { $target }
        [execute] 🗳️ Tvůj hlas: { $target }
        [try] 🗳️ Tvůj hlas: { $target }
        [break-tie] 🗳️ Tvůj hlas: { $target }
       *[other] { $icon } { $ability }: { $target }
    }
known-held-back =
    { $question ->
        [save] 🧪 Nikoho nezachraňuješ.
        [avenge] 🏹 Nikoho s sebou nebereš.
        [shoot] 🔫 Nestřílíš.
        [kill] Nikoho nevybíráš.
        [break-tie] Nikoho nevybíráš.
       *[other] { $icon } { $ability }: dnes ne.
    }
known-more = Zbytek najdeš pod tlačítkem **Všechno, co vím**.
known-page = Strana { $page } z { $pages }
button-knowledge = Všechno, co vím
button-known-back = Předchozí strana
button-known-on = Další strana
