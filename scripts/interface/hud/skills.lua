-- The skill bar, whose slots can be clicked, and the experience bar below them.

local cards = require("interface.cards")
local console = require("interface.hud.console")
local defs = require("lib.defs")
local dock = require("interface.kit.dock")
local draw_touch_skills = require("interface.touch.skills")
local layout = require("interface.kit.layout")
local screen = require("interface.kit.screen")
local scroll = require("interface.kit.scroll")
local skin = require("interface.kit.skin")
local slots = require("interface.hud.slots")
local text = require("interface.kit.text")
local theme = require("interface.theme")
local tooltip = require("interface.kit.tooltip")
local touch_layout = require("interface.touch.layout")

-- A boss's bar and the zone's name take this much of the screen's top.
local TOP_DEPTH = 64
local DODGE_CARD = {
  { text = "Dodge" },
  { text = "Roll through enemies. Nothing can hurt you in the first half of the roll." },
}

---@param box base.Box
---@param icon string?
---@param color string
local function draw_icon(box, icon, color)
  skin.fill(layout.inset(box, 1), { color = "#0c0a0e", fade = theme.mix("#0c0a0e", color, 0.3) })
  if icon then
    skin.icon(layout.inset(box, 3), icon)
  end
end

---@param box base.Box
---@param key string
local function draw_rim(box, key)
  skin.socket(box)
  if key ~= "" and box.width >= 28 then
    local strip = layout.box(box.x + 3, box.y + box.height - 14, box.width - 4, 12)
    text.label(strip, key, { size = 11, color = theme.GOLD, shadow = "outline", literal = true })
  end
end

---@param box base.Box
---@param share number
local function draw_cooldown(box, share)
  local x, y = layout.middle(box)
  scroll.clipped(
    box,
    ui.circle,
    { x = x, y = y, radius = box.width, turn = 270 - 360 * share, span = 360 * share, color = "#060508c8" }
  )
end

---@param view exile.Summary
---@param index integer
---@param box base.Box
local function draw_slot(view, index, box)
  local slot = view.slots[index]
  ---@type exile.Skill?
  local skill = defs.find("skill", slot.skill)
  if not skill then
    local level = slots.unlock_level(view, index)
    skin.fill(box, { color = "#08070a" })
    skin.socket(box, "#a09890")
    if level then
      skin.icon(layout.inset(box, box.width * 0.26), "icon_lock", "#80787090")
      tooltip.offer(box, { { text = "Unlocks at level " .. level } })
    end
    return
  end
  draw_icon(box, skill.icon, skill.color)
  if not slot.affordable then
    skin.fill(box, { color = "#081038b0" })
  end
  if slot.cooldown > 0 then
    draw_cooldown(box, slots.cooldown_share(slot, skill))
  end
  draw_rim(box, slots.key_label(view, index))
  local caption, charges = slots.caption(slot, skill), slots.charges(view, skill)
  if caption and not charges then
    text.label(
      layout.box(box.x, box.y + 4, box.width, box.height - 18),
      caption,
      { size = 18, align = "center", shadow = "outline" }
    )
  elseif charges then
    local corner = layout.box(box.x, box.y + 2, box.width - 4, 14)
    text.label(
      corner,
      tostring(charges),
      { align = "right", shadow = "outline", color = charges == 0 and theme.BAD or nil }
    )
  end
  if ui.is_hovered(box) then
    local sheet = view.shown.base_sheet
    tooltip.show(box, cards.skill(skill, view.shown.base_numbers, sheet and sheet.linked[skill.id]))
  end
  if ui.is_clicked(box) then
    ui.use_skill(index)
  end
end

---@param box base.Box
local function draw_dodge(box)
  draw_icon(box, "icon_dodge", "#c8e4ff")
  draw_rim(box, theme.key_for(ui.keys("dodge"), screen.device))
  tooltip.offer(box, DODGE_CARD)
  if ui.is_clicked(box) then
    ui.press("dodge")
  end
end

---@param view exile.Summary
---@param box base.Box
local function draw_experience(view, box)
  local experience = view.shown.experience
  if experience then
    local level = "Level " .. experience.level
    local name, bar = unpack(layout.columns(box, { ui.text_width(level, 11, "display") + 1, "*" }))
    text.label(name, level, { size = 11, face = "display", color = theme.GOLD, shadow = "outline" })
    skin.bar(
      layout.centered(bar.width - 2, 5, bar),
      experience.share,
      { color = "#f0d088", fade = "#9a6c24" }
    )
  end
end

---@param view exile.Summary
return function(view)
  if screen.is_touch then
    draw_experience(view, touch_layout.vitals().experience)
    draw_touch_skills(view)
    return
  end
  local places = console.lay_out(view)
  local row, experience =
    unpack(layout.rows(layout.inset(places.bar, console.PADDING), { "*", console.EXPERIENCE_HEIGHT - 2 }, 2))
  skin.plate(places.bar, false, "#b8b0a8")
  skin.fill(places.bar, { solid = true })
  for index, cell in ipairs(layout.columns(row, places.tracks, console.GAP)) do
    local box = layout.centered(cell.width, cell.width, cell)
    if view.slots[index] then
      draw_slot(view, index, box)
    else
      draw_dodge(box)
    end
  end
  draw_experience(view, experience)
  dock.occupy("bottom", places.bar.height + 6)
  ui.keep_in_view(layout.box(0, TOP_DEPTH, screen.width, places.bar.y - TOP_DEPTH))
end
