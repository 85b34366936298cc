"""What Basic Fantasy puts in the window."""

from byrnie.ui.games import GameUi, lazily

UI = GameUi(
    tabs={
        "Abilities": lazily("fantasy.abilities:AbilitiesTab"),
        "Fighting": lazily("fantasy.fighting:FightingTab"),
        "Spells": lazily("fantasy.spells:SpellsTab"),
        "Gear": lazily("fantasy.gear:FantasyGearTab"),
        "Notes": lazily("character.notes:NotesTab"),
        "History": lazily("character.notes:HistoryTab"),
    },
    pages={"after-battle": lazily("fantasy.after_battle:AfterBattlePage")},
    party_titles=("Class", "XP", "AC", "HP", "Melee", "Missile", "Move", "Load", "Worth in sp"),
    party_cells=lazily("fantasy.party:party_cells"),
    party_panel=lazily("fantasy.party:WallPanel"),
    item_panel=lazily("fantasy.gear:FantasyItemPanel"),
    creation=lazily("fantasy.creation:CreationDialog"),
)
