"""What The Riddle of Steel puts in the window."""

from byrnie.ui.games import GameUi, lazily

UI = GameUi(
    tabs={
        "Abilities": lazily("steel.abilities:AbilitiesTab"),
        "Skills and traits": lazily("steel.skills:SkillsTab"),
        "Gear": lazily("steel.gear:SteelGearTab"),
        "Wounds": lazily("steel.wounds:WoundsTab"),
        "Notes": lazily("character.notes:NotesTab"),
        "History": lazily("character.notes:HistoryTab"),
    },
    pages={
        "after-battle": lazily("steel.after_battle:AfterBattlePage"),
        "march": lazily("steel.march:MarchPage"),
    },
    party_titles=(
        "CP",
        "CP penalty",
        "Move",
        "Reflex",
        "TO",
        "AV head",
        "AV chest",
        "Pain",
        "Fatigue",
        "Purse",
    ),
    party_cells=lazily("steel.party:party_cells"),
    party_panel=lazily("steel.party:RestPanel"),
    item_panel=lazily("steel.item_panel:SteelItemPanel"),
    creation=lazily("steel.creation:CreationDialog"),
    creation_guide=lazily("steel.creation:CreationGuide"),
)
