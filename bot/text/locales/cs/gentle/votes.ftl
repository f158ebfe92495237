### Zprávy z ../votes.ftl, které u stolu s mírným příběhem znějí jinak.

refused-last-person = Z lidí už hraješ jen ty a o výsledek jde i ostatním, takže hru ukončit nemůžeš. Když napíšeš `/mafiani odejít`, boti ji hned dohrají.
