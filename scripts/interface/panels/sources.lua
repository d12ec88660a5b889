-- The card that says where one of the hero's numbers comes from. The rules work that out on request.

local defs = require("lib.defs")
local modifiers = require("lib.modifiers")
local screen = require("interface.kit.screen")
local theme = require("interface.theme")

local REFRESH_SECONDS = 1
local MAX_LINES = 18

local sources = {}

local asked = { topic = "", at = -math.huge }

---Joins the parts that differ only in their value, such as those of two like passives.
---@param parts exile.Contribution[]
---@return exile.Contribution[]
local function merged(parts)
  local list, by_key = {}, {}
  for _, part in ipairs(parts) do
    local key = table.concat({ part.source, part.stat, part.form, table.concat(part.when) }, "|")
    if by_key[key] and (part.form == "added" or part.form == "increased") then
      by_key[key].value = by_key[key].value + part.value
    else
      by_key[key] = {
        source = part.source,
        stat = part.stat,
        form = part.form,
        value = part.value,
        when = part.when,
        counts = part.counts,
      }
      list[#list + 1] = by_key[key]
    end
  end
  return list
end

---@param view exile.Summary
---@param title string
---@param kind "stat"|"skill"
---@param topic string
---@return base.Card
function sources.card(view, title, kind, topic)
  if asked.topic ~= topic or math.abs(screen.time - asked.at) > REFRESH_SECONDS then
    asked = { topic = topic, at = screen.time }
    ui.request("base_explain", { [kind] = topic })
  end
  ---@type base.Explained?
  local answer = view.shown.base_explained
  local card = { { text = ui.capitalize(ui.translate(title)), literal = true } }
  local parts = merged(answer and answer.topic == topic and answer.parts or {})
  for index = 1, math.min(#parts, MAX_LINES) do
    local part = parts[index]
    local when = defs.find("condition", part.when[1])
    local line = modifiers.line({
      stat = part.stat,
      form = part.form,
      value = part.value,
      -- What counts for each of something is given as its present total.
      when = when and not (when.per and part.counts) and when.id or nil,
    })
    card[#card + 1] = line
      and {
        text = ui.translate(part.source) .. ": " .. ui.translate(line),
        literal = true,
        size = 12,
        color = not part.counts and "#7a746c" or nil,
      }
  end
  if #parts > MAX_LINES then
    card[#card + 1] = { text = ("And %d more"):format(#parts - MAX_LINES), size = 12, color = theme.DIM }
  elseif not parts[1] and answer and answer.topic == topic then
    card[2] = { text = "Nothing adds to this yet.", size = 12, color = theme.DIM }
  end
  return card
end

return sources
