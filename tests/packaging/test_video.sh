#!/usr/bin/env bash
# `run --video` writes frames that last as long as the sound and show what --shot shows.
source tests/support/common.sh

run=(run gems/first-spark --size 161x91)
gives 0 "${run[@]}" --ticks 21 --fps 30 --video "$work/a.y4m" --shot "$work/a.png"
header=$(head -n 1 "$work/a.y4m") luma=$((161 * 91)) chroma=$((81 * 46))
[[ $header == 'YUV4MPEG2 W161 H91 F30:1 '* ]] || die "wrong header: $header"
(($(stat -c %s "$work/a.y4m") == ${#header} + 1 + 6 * (6 + luma + 2 * chroma))) || die "not 6 frames"

dd if="$work/a.y4m" of="$work/last" iflag=skip_bytes bs=$luma count=1 status=none \
    skip=$(($(stat -c %s "$work/a.y4m") - luma - 2 * chroma))
convert -size 161x91 -depth 8 "gray:$work/last" -level 6.275%,92.157% "$work/luma.png"
apart=$(convert "$work/a.png" -grayscale Rec601Luma "$work/luma.png" -set colorspace Gray \
    -compose difference -composite -format '%[fx:round(255 * maxima)]' info:)
((apart <= 3)) || die "the last frame is $apart levels from the picture"

gives 2 "${run[@]}" --ticks 1 --video "$work/a.mp4"
complains 'a.mp4: the frames are raw'
gives 2 "${run[@]}" --ticks 1 --video "$work/b.y4m" --fps 25
complains 'must divide 120'
gives 2 "${run[@]}" --ticks 9 --video /dev/full
complains 'cannot write'
