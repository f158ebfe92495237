### Zprávy z ../knowledge.ftl, které u stolu s mírným příběhem znějí jinak.

known-victim = Cílem únosu má být { $name }.
known-choice =
    { $question ->
        [ask] 🔎 Prověřuješ: { $target }
        [kill] 🦹 Tvůj cíl únosu: { $target }
        [protect] 🩺 Pod tvou ochranou: { $target }
        [save] 🧪 Díky tobě mafii uniká { $target }.
        [first-lover] 💘 První z milenců: { $target }
        [second-lover] 💘 Druhý z milenců: { $target }
        [hex] 🔮 O hlas přichází { $target }.
        [shoot] 🤠 Tvůj úlovek: { $target }
        [avenge] 🐾 S tebou odchází: { $target }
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
        [avenge] 🐾 Nikoho s sebou nebereš.
        [shoot] 🤠 Zůstáváš doma.
        [kill] Nikoho nevybíráš.
        [break-tie] Nikoho nevybíráš.
       *[other] { $icon } { $ability }: dnes ne.
    }
