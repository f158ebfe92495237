## What keeps people from seeing the game or taking part in it

link-previews = -# Nevidíš pod tímto řádkem žádný text? V nastavení Discordu otevři **Chat** a zapni **zobrazování vloženého obsahu a náhledů odkazů**.
