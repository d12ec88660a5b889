-- The hero's numbers by group, as the rules have published them.

local cards = require("interface.cards")
local defs = require("lib.defs")
local effects = require("interface.hud.effects")
local item_info = require("gear.item_info")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local text = require("interface.kit.text")
local theme = require("interface.theme")

local GROUPS = {
  { id = "offence", name = "Offence" },
  { id = "defence", name = "Defence" },
  { id = "recovery", name = "Life and mana" },
  { id = "other", name = "Other" },
}

---A row with no value is a sentence.
---@alias base.SheetRow { name: string, value: string?, color: string?, share: number? }

---@param share number
---@return string
local function percent(share)
  return math.floor(share * 100 + 0.5) .. "%"
end

---@param sheet base.Sheet
---@return base.SheetRow[]
local function resistance_rows(sheet)
  local rows = {}
  for id, share in exile.sorted_pairs(sheet.resisted) do
    local damage_type = defs.find("damage_type", id)
    local uncapped = sheet.uncapped[id]
    local value = percent(share) .. " / " .. percent(sheet.cap)
    if uncapped and uncapped > share + 0.005 then
      value = ("(%s)  %s"):format(percent(uncapped), value)
    end
    local name = damage_type.resistance and exile.get.stat(damage_type.resistance).name
      or "Physical damage reduction here"
    table.insert(
      rows,
      damage_type.resistance and #rows + 1 or 1,
      { name = name, value = value, color = damage_type.color, share = share / sheet.cap }
    )
  end
  return rows
end

---@param view exile.Summary
---@return table<string, base.SheetRow[]>
local function rows_by_group(view)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local groups = { offence = {}, defence = resistance_rows(sheet), other = {} }
  groups.recovery = { { name = "Maximum life", value = tostring(math.ceil(view.hero.max_life)) } }
  for _, slot in ipairs(view.slots) do
    local damage = slot.skill and sheet.hits[slot.skill]
    if damage then
      local skill = exile.get.skill(slot.skill)
      table.insert(
        groups.offence,
        { name = skill.name, value = math.floor(damage + 0.5) .. " damage", color = skill.color }
      )
    end
  end
  for id, value in exile.sorted_pairs(sheet.totals) do
    local stat = defs.find("stat", id)
    if stat and stat.about and value > 0 then
      table.insert(groups.other, { name = stat.about, color = theme.RARITY.unique })
    elseif stat and not stat.about and item_info.round(value) ~= 0 then
      local format = (stat.unit == "" or stat.label) and "%.10g%s" or "%+.10g%s"
      table.insert(
        groups[stat.group],
        { name = stat.label or stat.name, value = format:format(item_info.round(value), stat.unit) }
      )
    end
  end
  for _, effect in ipairs(effects.marked(view.hero.effects)) do
    for _, line in ipairs(cards.effect_lines(effect, view.hero.effects[effect.id])) do
      table.insert(groups.other, { name = effect.name .. ": " .. line, color = effect.mark })
    end
  end
  return groups
end

---@param next_row fun(height: number): base.Box
---@param width number
---@param row base.SheetRow
---@param index integer
local function draw_row(next_row, width, row, index)
  local look = { size = 13, color = row.color }
  if not row.value then
    text.paragraph(layout.inset(next_row(text.height(row.name, width - 16, look) + 4), 8, 2), row.name, look)
    return
  end
  local box = next_row(math.floor(21 * screen.text_scale))
  local name, value = unpack(
    layout.columns(layout.inset(box, 8, 0), { "*", ui.text_width(row.value, 13 * screen.text_scale) + 1 })
  )
  skin.fill(box, { color = index % 2 == 1 and "#ffffff0b" or nil })
  if row.share and row.share > 0 then
    local bar = layout.box(box.x, box.y + 1, box.width * math.min(row.share, 1), box.height - 2)
    skin.fill(bar, {
      color = theme.with_alpha(row.color or "", 0.06),
      fade = theme.with_alpha(row.color or "", 0.3),
      sideways = true,
    })
  end
  text.label(
    name,
    ui.capitalize(ui.translate(row.name)),
    { size = 13, color = row.color or "#c8bfae", literal = true }
  )
  text.label(
    value,
    row.value,
    { size = 13, align = "right", color = row.share and row.share >= 1 and theme.GOOD or "#fff4dc" }
  )
end

---@param view exile.Summary
---@param box base.Box
return function(view, box)
  ---@type base.Sheet
  local sheet = view.shown.base_sheet
  local style = defs.find("style", sheet.style)
  local header, body = unpack(layout.rows(box, { 40, "*" }, 4))
  local name, level = unpack(layout.columns(layout.inset(header, 10, 0), 2))
  skin.inset(header)
  text.heading(name, view.hero.name, { size = 20, literal = true })
  text.label(
    level,
    "Level " .. sheet.level .. " " .. (style and style.name or "?"),
    { align = "right", face = "display" }
  )
  local groups = rows_by_group(view)
  local columns = layout.columns(body, box.width > 600 and 2 or 1, 12)
  for place, column in ipairs(columns) do
    scroll.stack("sheet_" .. place, column, function(next_row, width)
      for index, group in ipairs(GROUPS) do
        if groups[group.id][1] and (#columns == 1 or place == ((index == 1 or index == 4) and 1 or 2)) then
          text.heading(layout.inset(next_row(30), 6, 4), group.name, { size = 15 })
          skin.divider(next_row(3))
          for number, row in ipairs(groups[group.id]) do
            draw_row(next_row, width, row, number)
          end
        end
      end
    end)
  end
end
