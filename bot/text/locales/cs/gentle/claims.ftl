### Zprávy z ../claims.ftl, které u stolu s mírným příběhem znějí jinak.

refused-cannot-claim = Prohlášení smějí dávat jen hráči, kteří jsou ve hře, a to ve dne.
