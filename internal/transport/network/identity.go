package network

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"errors"
	"math/big"
)

// A publicKey tells an Endpoint from all others. Its private half never leaves
// the process, and the public one is part of the Endpoint's address.
type publicKey [ed25519.PublicKeySize]byte

func (k publicKey) localSocket() string { return "@tutti-" + hex.EncodeToString(k[:]) }

// newCertificate makes a key for one rank of one job. The certificate only carries
// the key and, as its serial number, the rank plus one. Nobody checks its
// signature or its dates, so hosts need no authority and no common clock.
func newCertificate(rank int) (tls.Certificate, publicKey, error) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	if err != nil {
		return tls.Certificate{}, publicKey{}, err
	}
	template := &x509.Certificate{SerialNumber: big.NewInt(int64(rank) + 1)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: private}, publicKey(public), err
}

var errWrongKey = errors.New("it does not hold the key of a rank of this job")

// tlsConfig is for one end of one handshake. It accepts only the key in the address
// of the rank that the other end claims to be, and tells verified who that is.
func (e *Endpoint) tlsConfig(ctx context.Context, verified func(rank int, peer address) error) *tls.Config {
	return &tls.Config{
		MinVersion:   tls.VersionTLS13,
		Certificates: []tls.Certificate{e.certificate},
		// With this key exchange each flight fits one ordinary packet. So a link that
		// drops long packets still connects, and can be told from a host that is down.
		CurvePreferences:            []tls.CurveID{tls.X25519},
		SessionTicketsDisabled:      true,
		DynamicRecordSizingDisabled: true,

		// The pinned keys stand in for a chain of authorities, in both directions.
		ClientAuth:         tls.RequireAnyClientCert,
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			theirs := state.PeerCertificates[0]
			serial := theirs.SerialNumber
			if serial.Sign() <= 0 || serial.Cmp(big.NewInt(int64(e.size))) > 0 {
				return errWrongKey
			}
			rank := int(serial.Int64()) - 1
			peer, err := e.peerAddresses.get(ctx, rank)
			if err != nil {
				return err
			}
			if !ed25519.PublicKey(peer.key[:]).Equal(theirs.PublicKey) {
				return errWrongKey
			}
			return verified(rank, peer)
		},
	}
}
