# Two Markdown tables, from the samples of the small inputs and then those of the tenfold ones.

function short(seconds,    unit) {
    for (unit = 1; seconds < 0.9995 && unit < 4; unit++) seconds *= 1000
    return sprintf(seconds >= 9.95 ? "%.0f %s" : "%.1f %s", seconds, units[unit])
}

BEGIN { split("s ms µs ns", units, " "); game_count = split(games, names, " ") }
FNR == 1 { size++ }

{
    table = $2 == "" ? "shared" : "own"
    if (!seen[$1]++) rows[table, ++count[table]] = $1
    cells[$1, $2, size] = short($3) $4
}

END {
    print "| Path | Shipped | Tenfold |\n|---|---|---|"
    for (row = 1; row <= count["shared"]; row++) {
        path = rows["shared", row]
        print "| " path " | " cells[path, "", 1] " | " cells[path, "", 2] " |"
    }
    printf "\n| Path: shipped / tenfold |"
    for (game = 1; game <= game_count; game++) { printf " %s |", names[game]; rule = rule "---|" }
    print "\n|---|" rule
    for (row = 1; row <= count["own"]; row++) {
        printf "| %s |", path = rows["own", row]
        for (game = 1; game <= game_count; game++) {
            small = cells[path, names[game], 1]
            printf " %s |", small == "" ? "" : small " / " cells[path, names[game], 2]
        }
        print ""
    }
    print "\n† The search gave up at its limit.\n"
}
