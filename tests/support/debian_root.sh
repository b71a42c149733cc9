# shellcheck shell=bash
# in_minimal_debian MMDEBSTRAP_OPTION...: makes a root of this system's release with nothing but
# apt, runs the given hooks on it, and throws it away. Packages come from where this system's do.
in_minimal_debian() {
    local release mirror as_root=()
    ((EUID == 0)) || as_root=(sudo)
    # shellcheck source=/dev/null
    release=$(source /etc/os-release && echo "$VERSION_CODENAME")
    # shellcheck disable=SC2016 # apt fills this in
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" 'Origin: Debian' | sort -u | sed -n 1p)
    [[ $mirror ]] || die "apt knows no mirror of Debian $release; run apt-get update"
    "${as_root[@]}" mmdebstrap --variant=apt --format=null \
        --aptopt="$(apt-config dump | grep -Ei '^Acquire::https?::.*proxy' || echo '// no proxy')" \
        "$@" "$release" /dev/null "$mirror"
}
