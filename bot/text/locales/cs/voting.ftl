## Why a reaction did not do what its player may have meant

vote-too-late = Tohle hlasování už skončilo, a tak se tvé poslední klepnutí nepočítá.
vote-not-yours = V tomhle hlasování v kanálu { $channel } nemáš hlas, a tak se tvá reakce nepočítá.
vote-not-here = Tvá reakce se nepočítá. Hlasuj prosím tlačítkem **Tvůj tah**.
vote-stands = V kanálu { $channel } zmizela jen tvá starší reakce a tvůj hlas se nezměnil. Chceš-li hlasovat právě pro ni, klepni na ni ještě jednou.
choice-stands = Tohle klepnutí jen odebralo reakci { $removed }. Tvá volba je pořád { $chosen }. Chceš-li { $removed }, klepni ještě jednou.
votes-unread = Reakce, které přibyly během mého výpadku, se mi nepodařilo přečíst. Kdo mezitím hlasoval nebo změnil volbu, ať to prosím zopakuje pod tlačítkem **Moje role**.
check-your-vote = Klepnutí na tvé starší reakce během mého výpadku nevidím. Zkontroluj si prosím svůj hlas pod tlačítkem **Moje role**.
vote-outlasts-reaction = Tvá reakce v kanálu { $channel } zmizela při mém úklidu, ale tvůj hlas platí. Změnit nebo stáhnout ho můžeš pod tlačítkem **Moje role**.
no-choice-stands = Zatím nemáš vybráno. Chceš-li emoji, u kterého už tvá reakce je, klepni na něj dvakrát.
