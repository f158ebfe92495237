## Why a reaction did not do what its player may have meant

vote-too-late = Toto hlasovanie sa už skončilo, a tak sa tvoje posledné ťuknutie neráta.
vote-not-yours = V tomto hlasovaní v kanáli { $channel } nemáš hlas, a tak sa tvoja reakcia neráta.
vote-not-here = Tvoja reakcia sa neráta. Hlasuj, prosím, tlačidlom **Tvoj ťah**.
vote-stands = V kanáli { $channel } zmizla len tvoja staršia reakcia a tvoj hlas sa nezmenil. Ak chceš hlasovať práve ňou, ťukni na ňu ešte raz.
choice-stands = Toto ťuknutie len odobralo reakciu { $removed }. Tvoja voľba je stále { $chosen }. Ak chceš { $removed }, ťukni ešte raz.
votes-unread = Reakcie, ktoré pribudli počas môjho výpadku, sa mi nepodarilo prečítať. Kto medzitým hlasoval alebo zmenil voľbu, nech to, prosím, zopakuje pod tlačidlom **Moja rola**.
check-your-vote = Ťuknutia na tvoje staršie reakcie počas môjho výpadku nevidím. Skontroluj si, prosím, svoj hlas pod tlačidlom **Moja rola**.
vote-outlasts-reaction = Tvoja reakcia v kanáli { $channel } zmizla pri mojom upratovaní, ale tvoj hlas platí. Zmeniť alebo stiahnuť ho môžeš pod tlačidlom **Moja rola**.
no-choice-stands = Zatiaľ nemáš nič vybrané. Ak chceš emoji, pri ktorom už tvoja reakcia je, ťukni naň dvakrát.
