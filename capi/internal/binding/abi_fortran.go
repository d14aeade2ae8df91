// Code generated from abi.txt by gen. DO NOT EDIT.

package binding

var fortranCalls = [len(callNames)]*fortranCall{
	19:  {words: 1, pointers: []int{0}, buffers: []choiceBuffer{{0, 1, "base", keptInPlace}}},                                                                                    // Free_mem
	56:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Send
	57:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Send_c
	58:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Ssend
	59:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Ssend_c
	60:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Bsend
	61:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Bsend_c
	62:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Rsend
	63:  {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buf", readOnly}}},                                                                                        // Rsend_c
	64:  {words: 7, pointers: []int{0, 6}, buffers: []choiceBuffer{{0, 7, "buf", readAndWritten}}},                                                                               // Recv
	65:  {words: 7, pointers: []int{0, 6}, buffers: []choiceBuffer{{0, 7, "buf", readAndWritten}}},                                                                               // Recv_c
	66:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Isend
	67:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Isend_c
	68:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Issend
	69:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Issend_c
	70:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Ibsend
	71:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Ibsend_c
	72:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Irsend
	73:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Irsend_c
	74:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readAndWritten}}},                                                                      // Irecv
	75:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readAndWritten}}},                                                                      // Irecv_c
	76:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Send_init
	77:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Send_init_c
	78:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Ssend_init
	79:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Ssend_init_c
	80:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Bsend_init
	81:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Bsend_init_c
	82:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Rsend_init
	83:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readOnly}}},                                                                            // Rsend_init_c
	84:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readAndWritten}}},                                                                      // Recv_init
	85:  {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buf", readAndWritten}}},                                                                      // Recv_init_c
	86:  {words: 12, pointers: []int{0, 5, 11}, buffers: []choiceBuffer{{0, 12, "sendbuf", readOnly}, {5, 13, "recvbuf", readAndWritten}}},                                       // Sendrecv
	87:  {words: 12, pointers: []int{0, 5, 11}, buffers: []choiceBuffer{{0, 12, "sendbuf", readOnly}, {5, 13, "recvbuf", readAndWritten}}},                                       // Sendrecv_c
	88:  {words: 9, pointers: []int{0, 8}, buffers: []choiceBuffer{{0, 9, "buf", readAndWritten}}},                                                                               // Sendrecv_replace
	89:  {words: 9, pointers: []int{0, 8}, buffers: []choiceBuffer{{0, 9, "buf", readAndWritten}}},                                                                               // Sendrecv_replace_c
	90:  {words: 12, request: 11, pointers: []int{0, 5}, buffers: []choiceBuffer{{0, 12, "sendbuf", readOnly}, {5, 13, "recvbuf", readAndWritten}}},                              // Isendrecv
	91:  {words: 12, request: 11, pointers: []int{0, 5}, buffers: []choiceBuffer{{0, 12, "sendbuf", readOnly}, {5, 13, "recvbuf", readAndWritten}}},                              // Isendrecv_c
	92:  {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "buf", readAndWritten}}},                                                                      // Isendrecv_replace
	93:  {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "buf", readAndWritten}}},                                                                      // Isendrecv_replace_c
	94:  {words: 4, pointers: []int{3}},                                                                                                                                          // Probe
	95:  {words: 5, pointers: []int{4}},                                                                                                                                          // Iprobe
	96:  {words: 5, pointers: []int{4}},                                                                                                                                          // Mprobe
	97:  {words: 6, pointers: []int{5}},                                                                                                                                          // Improbe
	98:  {words: 5, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 5, "buf", readAndWritten}}},                                                                               // Mrecv
	99:  {words: 5, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 5, "buf", readAndWritten}}},                                                                               // Mrecv_c
	100: {words: 5, request: 4, pointers: []int{0}, buffers: []choiceBuffer{{0, 5, "buf", readAndWritten}}},                                                                      // Imrecv
	101: {words: 5, request: 4, pointers: []int{0}, buffers: []choiceBuffer{{0, 5, "buf", readAndWritten}}},                                                                      // Imrecv_c
	102: {words: 2, pointers: []int{0}, buffers: []choiceBuffer{{0, 2, "buffer", keptInPlace}}},                                                                                  // Buffer_attach
	103: {words: 2, pointers: []int{0}, buffers: []choiceBuffer{{0, 2, "buffer", keptInPlace}}},                                                                                  // Buffer_attach_c
	108: {words: 3, pointers: []int{1}, buffers: []choiceBuffer{{1, 3, "buffer", keptInPlace}}},                                                                                  // Comm_attach_buffer
	109: {words: 3, pointers: []int{1}, buffers: []choiceBuffer{{1, 3, "buffer", keptInPlace}}},                                                                                  // Comm_attach_buffer_c
	114: {words: 3, pointers: []int{1}, buffers: []choiceBuffer{{1, 3, "buffer", keptInPlace}}},                                                                                  // Session_attach_buffer
	115: {words: 3, pointers: []int{1}, buffers: []choiceBuffer{{1, 3, "buffer", keptInPlace}}},                                                                                  // Session_attach_buffer_c
	120: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "buf", keptInPlace}}},                                                                         // Psend_init
	121: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "buf", keptInPlace}}},                                                                         // Psend_init_c
	122: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "buf", keptInPlace}}},                                                                         // Precv_init
	123: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "buf", keptInPlace}}},                                                                         // Precv_init_c
	128: {words: 2, pointers: []int{1}},                                                                                                                                          // Wait
	129: {words: 3, pointers: []int{2}},                                                                                                                                          // Waitall
	130: {words: 4, pointers: []int{3}},                                                                                                                                          // Waitany
	131: {words: 5, pointers: []int{4}},                                                                                                                                          // Waitsome
	132: {words: 3, pointers: []int{2}},                                                                                                                                          // Test
	133: {words: 4, pointers: []int{3}},                                                                                                                                          // Testall
	134: {words: 5, pointers: []int{4}},                                                                                                                                          // Testany
	135: {words: 5, pointers: []int{4}},                                                                                                                                          // Testsome
	140: {words: 3, pointers: []int{2}},                                                                                                                                          // Request_get_status
	141: {words: 4, pointers: []int{3}},                                                                                                                                          // Request_get_status_all
	142: {words: 5, pointers: []int{4}},                                                                                                                                          // Request_get_status_any
	143: {words: 5, pointers: []int{4}},                                                                                                                                          // Request_get_status_some
	144: {words: 5, pointers: []int{0, 1, 2}, callbacks: []int{0, 1, 2}},                                                                                                         // Grequest_start
	146: {words: 2, pointers: []int{0}},                                                                                                                                          // Test_cancelled
	147: {words: 3, pointers: []int{0}},                                                                                                                                          // Get_count
	148: {words: 3, pointers: []int{0}},                                                                                                                                          // Get_count_c
	149: {words: 3, pointers: []int{0}},                                                                                                                                          // Get_elements
	150: {words: 3, pointers: []int{0}},                                                                                                                                          // Get_elements_c
	151: {words: 3, pointers: []int{0}},                                                                                                                                          // Get_elements_x
	152: {words: 2, pointers: []int{0}},                                                                                                                                          // Status_set_cancelled
	153: {words: 3, pointers: []int{0}},                                                                                                                                          // Status_set_elements
	154: {words: 3, pointers: []int{0}},                                                                                                                                          // Status_set_elements_c
	155: {words: 3, pointers: []int{0}},                                                                                                                                          // Status_set_elements_x
	156: {words: 2, pointers: []int{0}},                                                                                                                                          // Status_get_source
	157: {words: 2, pointers: []int{0}},                                                                                                                                          // Status_set_source
	158: {words: 2, pointers: []int{0}},                                                                                                                                          // Status_get_tag
	159: {words: 2, pointers: []int{0}},                                                                                                                                          // Status_set_tag
	160: {words: 2, pointers: []int{0}},                                                                                                                                          // Status_get_error
	161: {words: 2, pointers: []int{0}},                                                                                                                                          // Status_set_error
	165: {words: 5, pointers: []int{0}, buffers: []choiceBuffer{{0, 5, "buffer", readAndWritten}}},                                                                               // Bcast
	166: {words: 5, pointers: []int{0}, buffers: []choiceBuffer{{0, 5, "buffer", readAndWritten}}},                                                                               // Bcast_c
	167: {words: 6, request: 5, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buffer", readAndWritten}}},                                                                   // Ibcast
	168: {words: 6, request: 5, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "buffer", readAndWritten}}},                                                                   // Ibcast_c
	169: {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buffer", readAndWritten}}},                                                                   // Bcast_init
	170: {words: 7, request: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 7, "buffer", readAndWritten}}},                                                                   // Bcast_init_c
	171: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Gather
	172: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Gather_c
	173: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Igather
	174: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Igather_c
	175: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Gather_init
	176: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Gather_init_c
	177: {words: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                             // Gatherv
	178: {words: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                             // Gatherv_c
	179: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Igatherv
	180: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Igatherv_c
	181: {words: 11, request: 10, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {3, 12, "recvbuf", readAndWritten}}},                              // Gatherv_init
	182: {words: 11, request: 10, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {3, 12, "recvbuf", readAndWritten}}},                              // Gatherv_init_c
	183: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Scatter
	184: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Scatter_c
	185: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Iscatter
	186: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Iscatter_c
	187: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Scatter_init
	188: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Scatter_init_c
	189: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Scatterv
	190: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Scatterv_c
	191: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Iscatterv
	192: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Iscatterv_c
	193: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Scatterv_init
	194: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Scatterv_init_c
	195: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Allgather
	196: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Allgather_c
	197: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Iallgather
	198: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Iallgather_c
	199: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Allgather_init
	200: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Allgather_init_c
	201: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Allgatherv
	202: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Allgatherv_c
	203: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Iallgatherv
	204: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Iallgatherv_c
	205: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Allgatherv_init
	206: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Allgatherv_init_c
	207: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Alltoall
	208: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Alltoall_c
	209: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Ialltoall
	210: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Ialltoall_c
	211: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Alltoall_init
	212: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Alltoall_init_c
	213: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Alltoallv
	214: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Alltoallv_c
	215: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ialltoallv
	216: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ialltoallv_c
	217: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Alltoallv_init
	218: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Alltoallv_init_c
	219: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Alltoallw
	220: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Alltoallw_c
	221: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ialltoallw
	222: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ialltoallw_c
	223: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Alltoallw_init
	224: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Alltoallw_init_c
	225: {words: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                              // Reduce
	226: {words: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                              // Reduce_c
	227: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Ireduce
	228: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Ireduce_c
	229: {words: 9, request: 8, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {1, 10, "recvbuf", readAndWritten}}},                                 // Reduce_init
	230: {words: 9, request: 8, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {1, 10, "recvbuf", readAndWritten}}},                                 // Reduce_init_c
	231: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Allreduce
	232: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Allreduce_c
	233: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Iallreduce
	234: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Iallreduce_c
	235: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Allreduce_init
	236: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Allreduce_init_c
	237: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Reduce_scatter
	238: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Reduce_scatter_c
	239: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Ireduce_scatter
	240: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Ireduce_scatter_c
	241: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Reduce_scatter_init
	242: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Reduce_scatter_init_c
	243: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Reduce_scatter_block
	244: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Reduce_scatter_block_c
	245: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Ireduce_scatter_block
	246: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Ireduce_scatter_block_c
	247: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Reduce_scatter_block_init
	248: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Reduce_scatter_block_init_c
	249: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Scan
	250: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Scan_c
	251: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Iscan
	252: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Iscan_c
	253: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Scan_init
	254: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Scan_init_c
	255: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Exscan
	256: {words: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 6, "sendbuf", readOnly}, {1, 7, "recvbuf", readAndWritten}}},                                              // Exscan_c
	257: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Iexscan
	258: {words: 7, request: 6, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {1, 8, "recvbuf", readAndWritten}}},                                  // Iexscan_c
	259: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Exscan_init
	260: {words: 8, request: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {1, 9, "recvbuf", readAndWritten}}},                                  // Exscan_init_c
	265: {words: 5, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 5, "inbuf", readOnly}, {1, 6, "inoutbuf", readAndWritten}}},                                               // Reduce_local
	266: {words: 5, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 5, "inbuf", readOnly}, {1, 6, "inoutbuf", readAndWritten}}},                                               // Reduce_local_c
	312: {words: 2, pointers: []int{0}, buffers: []choiceBuffer{{0, 2, "location", addressOnly}}},                                                                                // Get_address
	313: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "inbuf", readOnly}, {3, 8, "outbuf", readAndWritten}}},                                                 // Pack
	314: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "inbuf", readOnly}, {3, 8, "outbuf", readAndWritten}}},                                                 // Pack_c
	315: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "inbuf", readOnly}, {3, 8, "outbuf", readAndWritten}}},                                                 // Unpack
	316: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "inbuf", readOnly}, {3, 8, "outbuf", readAndWritten}}},                                                 // Unpack_c
	319: {words: 8, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 8, "inbuf", readOnly}, {4, 9, "outbuf", readAndWritten}}},                                                 // Pack_external
	320: {words: 8, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 8, "inbuf", readOnly}, {4, 9, "outbuf", readAndWritten}}},                                                 // Pack_external_c
	321: {words: 8, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 8, "inbuf", readOnly}, {4, 9, "outbuf", readAndWritten}}},                                                 // Unpack_external
	322: {words: 8, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 8, "inbuf", readOnly}, {4, 9, "outbuf", readAndWritten}}},                                                 // Unpack_external_c
	362: {words: 4, pointers: []int{0, 1}, callbacks: []int{0, 1}},                                                                                                               // Comm_create_keyval
	367: {words: 4, pointers: []int{0, 1}, callbacks: []int{0, 1}},                                                                                                               // Type_create_keyval
	372: {words: 4, pointers: []int{0, 1}, callbacks: []int{0, 1}},                                                                                                               // Keyval_create
	393: {words: 9, pointers: []int{5}},                                                                                                                                          // Dist_graph_create
	394: {words: 10, pointers: []int{3, 6}},                                                                                                                                      // Dist_graph_create_adjacent
	395: {words: 7, pointers: []int{3, 6}},                                                                                                                                       // Dist_graph_neighbors
	397: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Neighbor_allgather
	398: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Neighbor_allgather_c
	399: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Ineighbor_allgather
	400: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Ineighbor_allgather_c
	401: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Neighbor_allgather_init
	402: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Neighbor_allgather_init_c
	403: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Neighbor_allgatherv
	404: {words: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                              // Neighbor_allgatherv_c
	405: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Ineighbor_allgatherv
	406: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Ineighbor_allgatherv_c
	407: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Neighbor_allgatherv_init
	408: {words: 10, request: 9, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {3, 11, "recvbuf", readAndWritten}}},                               // Neighbor_allgatherv_init_c
	409: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Neighbor_alltoall
	410: {words: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 7, "sendbuf", readOnly}, {3, 8, "recvbuf", readAndWritten}}},                                              // Neighbor_alltoall_c
	411: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Ineighbor_alltoall
	412: {words: 8, request: 7, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 8, "sendbuf", readOnly}, {3, 9, "recvbuf", readAndWritten}}},                                  // Ineighbor_alltoall_c
	413: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Neighbor_alltoall_init
	414: {words: 9, request: 8, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {3, 10, "recvbuf", readAndWritten}}},                                 // Neighbor_alltoall_init_c
	415: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Neighbor_alltoallv
	416: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Neighbor_alltoallv_c
	417: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ineighbor_alltoallv
	418: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ineighbor_alltoallv_c
	419: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Neighbor_alltoallv_init
	420: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Neighbor_alltoallv_init_c
	421: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Neighbor_alltoallw
	422: {words: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 9, "sendbuf", readOnly}, {4, 10, "recvbuf", readAndWritten}}},                                             // Neighbor_alltoallw_c
	423: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ineighbor_alltoallw
	424: {words: 10, request: 9, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 10, "sendbuf", readOnly}, {4, 11, "recvbuf", readAndWritten}}},                               // Ineighbor_alltoallw_c
	425: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Neighbor_alltoallw_init
	426: {words: 11, request: 10, pointers: []int{0, 4}, buffers: []choiceBuffer{{0, 11, "sendbuf", readOnly}, {4, 12, "recvbuf", readAndWritten}}},                              // Neighbor_alltoallw_init_c
	453: {words: 6, pointers: []int{1, 2, 3}, callbacks: []int{1, 2, 3}},                                                                                                         // Register_datarep
	454: {words: 6, pointers: []int{1, 2, 3}, callbacks: []int{1, 2, 3}},                                                                                                         // Register_datarep_c
	455: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                      // File_iread
	456: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                      // File_iread_c
	457: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                      // File_iread_all
	458: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                      // File_iread_all_c
	459: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                      // File_iread_at
	460: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                      // File_iread_at_c
	461: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                      // File_iread_at_all
	462: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                      // File_iread_at_all_c
	463: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                      // File_iread_shared
	464: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                      // File_iread_shared_c
	465: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                            // File_iwrite
	466: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                            // File_iwrite_c
	467: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                            // File_iwrite_all
	468: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                            // File_iwrite_all_c
	469: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                            // File_iwrite_at
	470: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                            // File_iwrite_at_c
	471: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                            // File_iwrite_at_all
	472: {words: 6, request: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                            // File_iwrite_at_all_c
	473: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                            // File_iwrite_shared
	474: {words: 5, request: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                            // File_iwrite_shared_c
	475: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read
	476: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read_c
	477: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read_all
	478: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read_all_c
	479: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readAndWritten}}},                                                                                  // File_read_all_begin
	480: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readAndWritten}}},                                                                                  // File_read_all_begin_c
	481: {words: 3, pointers: []int{1, 2}, buffers: []choiceBuffer{{1, 3, "buf", addressOnly}}},                                                                                  // File_read_all_end
	482: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                               // File_read_at
	483: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                               // File_read_at_c
	484: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                               // File_read_at_all
	485: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readAndWritten}}},                                                                               // File_read_at_all_c
	486: {words: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 5, "buf", readAndWritten}}},                                                                                  // File_read_at_all_begin
	487: {words: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 5, "buf", readAndWritten}}},                                                                                  // File_read_at_all_begin_c
	488: {words: 3, pointers: []int{1, 2}, buffers: []choiceBuffer{{1, 3, "buf", addressOnly}}},                                                                                  // File_read_at_all_end
	489: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read_ordered
	490: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read_ordered_c
	491: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readAndWritten}}},                                                                                  // File_read_ordered_begin
	492: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readAndWritten}}},                                                                                  // File_read_ordered_begin_c
	493: {words: 3, pointers: []int{1, 2}, buffers: []choiceBuffer{{1, 3, "buf", addressOnly}}},                                                                                  // File_read_ordered_end
	494: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read_shared
	495: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readAndWritten}}},                                                                               // File_read_shared_c
	496: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write
	497: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write_c
	498: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write_all
	499: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write_all_c
	500: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readOnly}}},                                                                                        // File_write_all_begin
	501: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readOnly}}},                                                                                        // File_write_all_begin_c
	502: {words: 3, pointers: []int{1, 2}, buffers: []choiceBuffer{{1, 3, "buf", addressOnly}}},                                                                                  // File_write_all_end
	503: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                                     // File_write_at
	504: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                                     // File_write_at_c
	505: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                                     // File_write_at_all
	506: {words: 6, pointers: []int{2, 5}, buffers: []choiceBuffer{{2, 6, "buf", readOnly}}},                                                                                     // File_write_at_all_c
	507: {words: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 5, "buf", readOnly}}},                                                                                        // File_write_at_all_begin
	508: {words: 5, pointers: []int{2}, buffers: []choiceBuffer{{2, 5, "buf", readOnly}}},                                                                                        // File_write_at_all_begin_c
	509: {words: 3, pointers: []int{1, 2}, buffers: []choiceBuffer{{1, 3, "buf", addressOnly}}},                                                                                  // File_write_at_all_end
	510: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write_ordered
	511: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write_ordered_c
	512: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readOnly}}},                                                                                        // File_write_ordered_begin
	513: {words: 4, pointers: []int{1}, buffers: []choiceBuffer{{1, 4, "buf", readOnly}}},                                                                                        // File_write_ordered_begin_c
	514: {words: 3, pointers: []int{1, 2}, buffers: []choiceBuffer{{1, 3, "buf", addressOnly}}},                                                                                  // File_write_ordered_end
	515: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write_shared
	516: {words: 5, pointers: []int{1, 4}, buffers: []choiceBuffer{{1, 5, "buf", readOnly}}},                                                                                     // File_write_shared_c
	517: {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "base", keptInPlace}}},                                                                                    // Win_create
	518: {words: 6, pointers: []int{0}, buffers: []choiceBuffer{{0, 6, "base", keptInPlace}}},                                                                                    // Win_create_c
	524: {words: 3, pointers: []int{1}, buffers: []choiceBuffer{{1, 3, "base", keptInPlace}}},                                                                                    // Win_attach
	525: {words: 2, pointers: []int{1}, buffers: []choiceBuffer{{1, 2, "base", keptInPlace}}},                                                                                    // Win_detach
	534: {words: 4, pointers: []int{0, 1}, callbacks: []int{0, 1}},                                                                                                               // Win_create_keyval
	543: {words: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 8, "origin_addr", readOnly}}},                                                                                // Put
	544: {words: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 8, "origin_addr", readOnly}}},                                                                                // Put_c
	545: {words: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 8, "origin_addr", readAndWritten}}},                                                                          // Get
	546: {words: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 8, "origin_addr", readAndWritten}}},                                                                          // Get_c
	547: {words: 9, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "origin_addr", readOnly}}},                                                                                // Accumulate
	548: {words: 9, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "origin_addr", readOnly}}},                                                                                // Accumulate_c
	549: {words: 12, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 12, "origin_addr", readOnly}, {3, 13, "result_addr", readAndWritten}}},                                   // Get_accumulate
	550: {words: 12, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 12, "origin_addr", readOnly}, {3, 13, "result_addr", readAndWritten}}},                                   // Get_accumulate_c
	551: {words: 7, pointers: []int{0, 1}, buffers: []choiceBuffer{{0, 7, "origin_addr", readOnly}, {1, 8, "result_addr", readAndWritten}}},                                      // Fetch_and_op
	552: {words: 7, pointers: []int{0, 1, 2}, buffers: []choiceBuffer{{0, 7, "origin_addr", readOnly}, {1, 8, "compare_addr", readOnly}, {2, 9, "result_addr", readAndWritten}}}, // Compare_and_swap
	553: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "origin_addr", readOnly}}},                                                                    // Rput
	554: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "origin_addr", readOnly}}},                                                                    // Rput_c
	555: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "origin_addr", readAndWritten}}},                                                              // Rget
	556: {words: 9, request: 8, pointers: []int{0}, buffers: []choiceBuffer{{0, 9, "origin_addr", readAndWritten}}},                                                              // Rget_c
	557: {words: 10, request: 9, pointers: []int{0}, buffers: []choiceBuffer{{0, 10, "origin_addr", readOnly}}},                                                                  // Raccumulate
	558: {words: 10, request: 9, pointers: []int{0}, buffers: []choiceBuffer{{0, 10, "origin_addr", readOnly}}},                                                                  // Raccumulate_c
	559: {words: 13, request: 12, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 13, "origin_addr", readOnly}, {3, 14, "result_addr", readAndWritten}}},                      // Rget_accumulate
	560: {words: 13, request: 12, pointers: []int{0, 3}, buffers: []choiceBuffer{{0, 13, "origin_addr", readOnly}, {3, 14, "result_addr", readAndWritten}}},                      // Rget_accumulate_c
	576: {words: 2, pointers: []int{0}, buffers: []choiceBuffer{{0, 2, "location", addressOnly}}},                                                                                // Address
}
