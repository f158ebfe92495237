### What a seat of Mafiáni has been told, under My role.

known-victim = Obětí mafie má být { $name }.
known-no-victim = Mafie si nikoho nevybrala.
known-choice =
    { $question ->
        [protect] 🩺 Pod tvou ochranou: { $target }
        [save] 🧪 Zachraňuješ: { $target }
        [first-lover] 💘 První z milenců: { $target }
        [second-lover] 💘 Druhý z milenců: { $target }
        [hex] 🔮 Bereš hlas: { $target }
        [shoot] 🔫 Tvůj terč: { $target }
        [avenge] 🏹 Tvůj poslední terč: { $target }
        [suspect] 🤔 Podezíráš: { $target }
        [runoff] 🗳️ Tvůj hlas ve druhém kole: { $target }
       *[other] 🗳️ Tvůj hlas: { $target }
    }
known-more = Zbytek najdeš pod tlačítkem **Všechno, co vím**.
known-page = Strana { $page } z { $pages }
button-knowledge = Všechno, co vím
button-known-back = Předchozí strana
button-known-on = Další strana
