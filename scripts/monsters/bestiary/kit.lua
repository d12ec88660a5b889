-- Defines plain monsters from a body, a role and moves.

local behavior = require("monsters.behavior")

local THINK_BY_ROLE = {
  brawler = behavior.brawler,
  brute = behavior.brawler,
  swarm = behavior.rusher,
  bomber = behavior.rusher,
  flanker = behavior.flanker,
  harrier = behavior.harrier,
  charger = behavior.charger,
  guard = behavior.guard,
  burrower = behavior.burrower,
  archer = behavior.skirmisher,
  caster = behavior.skirmisher,
  sniper = behavior.sniper,
  healer = behavior.sniper,
  summoner = behavior.sniper,
  artillery = behavior.brawler,
}

local DYES = {
  ash = { "#08080cc0", "#585c68c0", "#d8e0ecb0" },
  blood = { "#100204c0", "#902028c0", "#ffc8b0a0" },
  bone = { "#201810c0", "#b0a488c0", "#fff8e0b0" },
  ember = { "#100402d0", "#b04010c0", "#ffe070c0" },
  frost = { "#081020c0", "#5888b8c0", "#f0ffffc0" },
  glass = { "#041418c0", "#28a098c0", "#e0fff8b0" },
  gold = { "#201004c0", "#b88428c0", "#fff4c0c0" },
  moss = { "#06100cb0", "#4c7430b0", "#e8f8a090" },
  rose = { "#200c18c0", "#c07898c0", "#fff0f8c0" },
  shadow = { "#060210d0", "#503080c0", "#e8c0ffb0" },
  storm = { "#040818c0", "#3850b0c0", "#fff8a0b0" },
}

local SOUNDS = {
  beast = { wake = "snarl", hurt = "hurt_flesh", death = "death_flesh" },
  bone = { wake = "rattle", hurt = "hurt_bone", death = "death_bone" },
  bug = { wake = "chitter", hurt = "hurt_ichor", death = "death_ichor" },
  flesh = { wake = "wail", hurt = "hurt_flesh", death = "death_flesh" },
  slime = { wake = "croak", hurt = "hurt_ichor", death = "death_ichor" },
  stone = { wake = "growl", hurt = "hurt_metal", death = "death_bone" },
  wing = { wake = "hiss", hurt = "hurt_flesh", death = "death_flesh" },
}

---Its name, from which its id follows; its role; its skills, divided by spaces; the name of a dye; and further fields.
---@alias base.Sort { [1]: string, [2]: string, [3]: string, [4]: string?, [5]: exile.MonsterFields? }

local kit = { DYES = DYES }

---@param sort base.Sort
---@param extends string?
---@return string id
---@return exile.MonsterFields
local function fields_of(sort, extends)
  local fields = sort[5] or {}
  fields.extends, fields.name, fields.role, fields.dye = extends, sort[1], sort[2], DYES[sort[4] or ""]
  fields.think = assert(THINK_BY_ROLE[sort[2]], "there is no such role")
  fields.shielded = sort[2] == "guard"
  fields.skills = {}
  for skill in sort[3]:gmatch("%S+") do
    table.insert(fields.skills, skill)
  end
  return (sort[1]:lower():gsub("'", ""):gsub("[ -]", "_")), fields
end

---Defines further monsters with the body of one that exists.
---@param body string
---@param sorts base.Sort[]
function kit.variants(body, sorts)
  for _, sort in ipairs(sorts) do
    exile.define.monster(fields_of(sort, body))
  end
end

---Defines the monsters of a body. The first has the model's id.
---@param body { life: number, speed: number, radius: number, poise: number, sounds: string }
---@param sorts base.Sort[]
function kit.body(body, sorts)
  local id, fields = fields_of(sorts[1])
  fields.model, fields.visuals = id, SOUNDS[body.sounds]
  fields.life, fields.speed, fields.radius, fields.poise = body.life, body.speed, body.radius, body.poise
  exile.define.monster(id, fields)
  kit.variants(id, { unpack(sorts, 2) })
end

return kit
